import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

// The lesson's check passes an argument here, to plant a bug in the server.
const bug = process.argv[2] ?? 'none';
const client = new Client(
  { name: 'my-host', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);
await client.connect(
  new StdioClientTransport({
    command: 'npx',
    args: ['tsx', 'servers/postage/server.ts', bug],
  }),
);

function check(claim: string, isTrue: boolean) {
  console.log(`${isTrue ? 'PASS' : 'FAIL'}: ${claim}`);
}

async function postage(dollars: number) {
  const result = await client.callTool({
    name: 'postage',
    arguments: { dollars },
  });
  const [first] = result.content;
  return { text: first?.type === 'text' && first.text, ...result };
}

check('a small order costs 5', (await postage(10)).text === '5');
check('30 is enough to be free', (await postage(30)).text === '0');
check('a negative order fails', (await postage(-1)).isError === true);

await client.close();

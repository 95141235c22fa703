// The app's own host code, with this file as its user: it signs in when asked, and tries all that a server offers.
import type { Grants } from '../../src/host/remote/oauth-provider';
import type { SignInRequest } from '../../src/host/remote/sign-in';
import { connectWeb } from '../../src/host/remote/web-server';
import { Tap } from '../../src/host/tap';
import * as en from '../../src/i18n/en';
import { phraseOf } from '../../src/i18n/problem';
import { filledWithDefaults, readForm } from '../../src/views/form/read-form';
import { PROTOCOL_VERSIONS } from '../../src/wire/events';
import { Trace } from '../../src/wire/trace';

const { MCP_CONFORMANCE_SCENARIO, MCP_CONFORMANCE_CONTEXT, MCP_CONFORMANCE_PROTOCOL_VERSION } = process.env;
const given = JSON.parse(MCP_CONFORMANCE_CONTEXT ?? '{}');
const METADATA_DOCUMENT = 'https://conformance-test.local/client-metadata.json';

let grants: Grants = {};
let signIn: SignInRequest | undefined;

async function approve(page: URL) {
  const response = await fetch(page, { redirect: 'manual' });
  return new URL(response.headers.get('location'), page);
}

/** Signs in as often as the host asks, so that it is the host that must stop asking. */
async function asUser<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const request = signIn;
    if (!request) throw error;
    signIn = undefined;
    await request.complete(approve);
    return asUser(work);
  }
}

function connect() {
  return connectWeb(
    {
      url: new URL(process.argv.at(-1)),
      headers: {},
      account: {
        redirectUrl: 'http://localhost:6280/signed-in.html',
        clientId: MCP_CONFORMANCE_SCENARIO === 'auth/basic-cimd' ? METADATA_DOCUMENT : given.client_id,
        clientSecret: given.client_secret,
        grants: () => grants,
        keep: (kept) => (grants = kept),
      },
      onSignInNeeded: (request) => (signIn = request),
    },
    {
      newTap: () => new Tap(new Trace(), 'conformance'),
      era: MCP_CONFORMANCE_PROTOCOL_VERSION === PROTOCOL_VERSIONS.modern ? 'modern' : 'legacy',
      signal: new AbortController().signal,
      onLost: (reason) => console.error(reason(en)),
      // A form is sent as the app first shows it.
      options: {
        answer: ({ params: { requestedSchema } }) => ({
          action: 'accept',
          content: readForm(requestedSchema, filledWithDefaults(requestedSchema)).value,
        }),
      },
    },
  );
}

try {
  const connection = await asUser(async () => {
    const opened = await connect();
    if (signIn) throw new Error('A list needs a sign-in');
    return opened;
  });
  const { tools, resources, prompts } = connection.listing;
  const argumentsOf = { add_numbers: { a: 2, b: 3 }, json_schema_echo: { schema: tools[0]?.inputSchema } };
  const calls = given.toolCalls ?? tools.map(({ name }) => ({ name, arguments: argumentsOf[name] }));
  for (const call of calls)
    await asUser(() => connection.callTool(call)).catch((e) => console.error(phraseOf(e)(en)));
  for (const { uri } of resources) await connection.readResource(uri);
  for (const { name } of prompts) await connection.getPrompt({ name });
  process.exit(0);
} catch (error) {
  console.error(phraseOf(error)(en));
  process.exit(1);
}

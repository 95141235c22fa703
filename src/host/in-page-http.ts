import { StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import type { SandboxProcess } from '@/sandbox/process';
import type { Tap } from './tap';
import { tapHttp } from './tap-http';

/** Only a name: requests go to the program's handler, and never to the network. */
const ADDRESS = 'http://localhost:3000/mcp';

/** Streamable HTTP to the handler that a sandboxed program exports. */
export function inPageHttp(tap: Tap, process: Pick<SandboxProcess, 'serve'>): Transport {
  return tapHttp(
    tap,
    (url, init) => process.serve(new Request(url, init)),
    (fetch) => new StreamableHTTPClientTransport(new URL(ADDRESS), { fetch }),
  );
}

import { StreamableHTTPClientTransport, type FetchLike, type Transport } from '@modelcontextprotocol/client';
import type { SandboxProcess } from '@/sandbox/process';
import { protect, type SignInOptions, type SignInRequest } from './remote/sign-in';
import type { Tap } from './tap';
import { tapHttp } from './tap-http';

/** Only a name: requests go to the program's handler, and never to the network. */
const ADDRESS = 'http://localhost:3000/mcp';

/** Streamable HTTP to the handler that a sandboxed program exports. It is its own authorization server too. */
export function inPageHttp(
  tap: Tap,
  process: Pick<SandboxProcess, 'serve'>,
  signIn?: SignInOptions,
): Transport {
  const serverUrl = new URL(ADDRESS);
  const serve: FetchLike = (url, init) => process.serve(new Request(url, init));
  const approve = async (page: URL): Promise<URL> =>
    new URL((await serve(page)).headers.get('location') ?? '', page);
  const protection = signIn && {
    ...signIn,
    serverUrl,
    tap,
    fetch: serve,
    onSignInNeeded: (request: SignInRequest) => signIn.onSignInNeeded({ ...request, approve }),
  };
  return tapHttp(
    tap,
    serve,
    (fetch) =>
      new StreamableHTTPClientTransport(serverUrl, {
        fetch: protection ? protect(fetch, protection) : fetch,
      }),
  );
}

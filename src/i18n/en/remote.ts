import { startFaults } from './start-faults';

const saying = (quote: string): string => (quote ? ` It says: ${quote}` : '');

export const remote = {
  startFaults,
  form: {
    title: 'Connect to a server',
    editTitle: 'Edit the connection',
    address: 'Address',
    addressHelp:
      'Streamable HTTP, or the older HTTP+SSE. If the server wants OAuth, you will be asked to sign in.',
    more: 'Token, headers and OAuth client',
    name: 'Name',
    token: 'Bearer token',
    headers: 'Headers, one “Name: value” a line',
    clientId: 'OAuth client ID',
    clientSecret: 'OAuth client secret',
    clientHelp: (redirect: string) =>
      `Only if the authorization server does not register clients by itself. The ID may be the address of a Client ID Metadata Document. The redirect URI is ${redirect}`,
    remember: 'Remember tokens and headers on this computer',
    rememberHelp: 'Otherwise they are kept for this tab only. They are masked in traces, and never exported.',
    connect: 'Connect',
    local: 'Is it a program on your computer?',
    localHelp: 'Start it through the command, in any language, and open the link that it prints.',
    badAddress:
      'Give an http or https address, such as http://localhost:3000/mcp. A command cannot be started from this page.',
    userInAddress: 'Browsers refuse an address with a user name in it. Give the credentials as a header.',
    badHeader: (line: number) => `Header ${line} is not written as “Name: value”.`,
    forbiddenHeader: (name: string) =>
      `A browser does not let a page set ${name}. mcp-glassbox --relay with --header can send it.`,
    notAscii: (name: string) =>
      `The value of ${name} has a character that is not ASCII, perhaps a curly quote or an ellipsis.`,
  },
  pane: {
    web: 'This server runs elsewhere, so its code is not here. The chat, the explorer and the inspector all work on it.',
    program:
      'This program runs on your computer. Edit it in your own editor; with --watch, it restarts when you save.',
    relayed: 'The mcp-glassbox command relays this server, so CORS does not apply.',
    command: 'Command',
    server: 'Server',
    protocol: 'Protocol',
    headers: 'Headers',
    scopes: 'Signed in with',
    noScopes: 'no particular scope',
    reconnect: 'Reconnect',
    edit: 'Edit',
    signOut: 'Sign out',
    remove: 'Remove',
    removed: (name: string) => `Removed ${name}.`,
  },
  bridge: {
    absent:
      'This link needs the mcp-glassbox command that printed it, on this computer. Start it again, and open its new link.',
    refused:
      'mcp-glassbox refused this link. Each start makes a new one: open the link that it printed last.',
    lost: 'The mcp-glassbox command has ended. Start it again, and open its new link.',
  },
  local: {
    exited: (code: number) => `The program exited with code ${code}.`,
    killed: (signal: string) => `The program was ended by ${signal}.`,
    endlessLine: (stream: string, megabytes: number) =>
      `The program wrote more than ${megabytes} MB to ${stream} without a line break, so it was stopped.`,
  },
  lost: {
    dropped:
      'The connection dropped. A call that was waiting may or may not have run, and was not repeated. Reconnect to go on.',
    expired:
      'The session has expired: the server no longer knows it, perhaps after a restart. The call was not repeated. Reconnect for a new session.',
  },
  diagnosis: {
    unreachable: (host: string) =>
      `Nothing answers at ${host}. Check that the server is running, and its host, port and http or https.`,
    silent: (seconds: number) => `The server did not answer within ${seconds} s.`,
    mixedContent:
      'Mixed content: a page on https may not contact a plain http address. Use the server’s https address.',
    cors: (origin: string, headers: string) =>
      `The server is there, but the browser blocks it, most likely for CORS. It must answer OPTIONS, allow the origin ${origin}, and allow the headers ${headers}.`,
    corsHeaders: (headers: string) =>
      `The server’s CORS settings allow this page, but not the headers of MCP. Access-Control-Allow-Headers must list ${headers}.`,
    hiddenSession:
      'The server wants its session id back, but CORS hides it from this page. Access-Control-Expose-Headers must list Mcp-Session-Id.',
    relay: 'Or go through the command: mcp-glassbox --relay ADDRESS',
    redirect:
      'The address redirects elsewhere. Give the final one: often it differs by a slash at the end, or by https.',
    wrongPath: (status: number, path: string) =>
      `The server has no MCP endpoint at ${path} (HTTP ${status}). The path is usually /mcp, or /sse on older servers.`,
    notMcp: (type: string) =>
      `Something answers, but it is not MCP: it sent ${type || 'no content type'} in place of a JSON-RPC message. Check the path, which is usually /mcp.`,
    unauthorized: (quote: string) =>
      `The server refused the token (HTTP 401). It may be mistyped or expired, or meant for another server.${saying(quote)}`,
    forbidden: (quote: string) =>
      `The server denied access (HTTP 403), to this token or to this page’s origin.${saying(quote)}`,
    version: (versions: string) =>
      `No protocol version in common: the server speaks ${versions}. If 2026-07-28 is among them, switch the protocol to it.`,
    status: (status: number, quote: string) => `The server answered with HTTP ${status}.${saying(quote)}`,
  },
  signIn: {
    needed: 'The server wants you to sign in first.',
    needsMore: (scope: string) => `This needs more permission (${scope}). Sign in again, then repeat it.`,
    failed: (reason: string) =>
      `The server wants authorization, but OAuth did not work. If it takes a fixed token, or a client ID registered beforehand, add that to the connection. The reason: ${reason}`,
    notHttp: (address: string) =>
      `The sign-in page is not an http or https address, so it is not opened: ${address}`,
    wrongIssuer:
      'The answer names another issuer than the authorization server that was asked, so it was thrown away.',
    wrongState: 'The answer belongs to another sign-in, so it was thrown away.',
    denied: (code: string) => `The authorization server did not grant access${code && ` (${code})`}.`,
    insecure:
      'Signing in is off here: on a plain http address, anyone on the network could take the token. Use localhost or https.',
    title: (server: string) => `Sign in to use ${server}`,
    at: (host: string) => `You sign in at ${host}, in a new window. This page never sees your password.`,
    pretend:
      'This is a pretend authorization server inside the page. A real one would open its own window and ask for your password.',
    scopes: 'Asks for',
    open: 'Sign in',
    allow: 'Allow',
    later: 'Not now',
    waiting: 'Waiting for the other window. If none opened, allow pop-ups and try again.',
    done: (server: string) => `Signed in to ${server}. Nothing was repeated: run it again when you like.`,
  },
  steps: {
    title: 'Authorization, step by step',
    challenge: {
      name: 'Refusal',
      about:
        'With no token, or one that has expired, the server answers 401. With too little scope, 403. WWW-Authenticate says where its metadata is, and which scope to ask for.',
    },
    resource: {
      name: 'Who issues tokens?',
      about:
        'The server’s protected resource metadata (RFC 9728) names the authorization servers that it trusts. The host checks that “resource” is the server it is talking to.',
    },
    issuer: {
      name: 'Its endpoints',
      about:
        'The authorization server’s metadata (RFC 8414, or OpenID Connect) lists where to register, sign in and get tokens. There are several well-known addresses, so a 404 here is normal.',
    },
    register: {
      name: 'A client ID',
      about:
        'The host introduces itself and its redirect URI, and gets a client_id. This dynamic registration is the last resort: an ID registered beforehand, or a Client ID Metadata Document, skips it.',
    },
    authorize: {
      name: 'You consent',
      about:
        'The browser goes to the sign-in page with a code_challenge (PKCE) and the resource that the token is for. The host sees only the redirect back: a one-time code, with state and iss, which it checks.',
    },
    token: {
      name: 'The token',
      about:
        'The host trades the code for an access token. code_verifier proves that it began the flow, so a stolen code is useless. Every request now carries the token in its Authorization header.',
    },
    refresh: {
      name: 'A fresh token',
      about:
        'The access token has expired. The host trades its refresh token for a new one, without asking you.',
    },
  },
};

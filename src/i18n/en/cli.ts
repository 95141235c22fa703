import { startFaults } from './start-faults';

/** What the `mcp-glassbox` command prints. None of it is part of the app. */
export const cli = {
  startFaults,
  help: {
    about: 'Serve MCP Glassbox, and optionally connect it to MCP servers on this computer.',
    command: 'a stdio server to start, with its arguments',
    port: 'the port of the app; saved work belongs to it',
    host: 'also serve the app to the network, on every address or on this one',
    noOpen: 'do not open a browser',
    config: 'start the servers in a Claude Desktop, Cursor or VS Code file',
    watch: 'restart a server when its source changes',
    relay: 'reach a remote server that does not allow browsers (CORS); repeatable',
    header: 'send "Name: value" to the one relayed server; repeatable',
    tap: 'Sit between a host and a stdio server, change nothing, and write a trace.',
    out: 'the trace to write; an existing trace is added to',
    name: 'the name of the server in the trace',
    examples: 'Examples:',
  },
  serving: (url: string) => `MCP Glassbox is at ${url}`,
  room: (url: string) => `On this network:   ${url}`,
  bridging: (names: string, url: string) => `Open this link to use ${names}. Keep it to yourself:\n${url}`,
  watching: (name: string, folders: string) => `${name} restarts on a change in ${folders}`,
  stopHint: 'Press Ctrl+C to stop.',
  notBuilt: 'The app has not been built. Run "npm run build" first.',
  portBusy: (port: number) =>
    `Port ${port} is in use, perhaps by another mcp-glassbox. Stop that one, or pass --port with another number. The browser keeps saved work per port, so another port starts empty.`,
  cannotListen: (address: string, reason: string) => `Cannot listen on ${address}: ${reason}`,
  badPort: 'A port is a whole number from 0 to 65535.',
  badUrl: (url: string) => `“${url}” is not an http or https address without a user name.`,
  badHeader: 'Write a header as "Name: value".',
  headerNeedsRelay: '--header needs exactly one --relay to go to.',
  watchNeedsProgram: '--watch needs a program to restart: give a command after --, or --config.',
  cannotRead: (file: string, reason: string) => `Cannot read ${file}: ${reason}`,
  cannotWrite: (file: string, reason: string) => `Cannot write ${file}: ${reason}`,
  notATrace: (file: string) => `${file} exists and is not a trace of this version. Choose another file.`,
  config: {
    notUtf8: 'it is not UTF-8 text. Save it as UTF-8.',
    tooLarge: (megabytes: number) => `it is larger than ${megabytes} MB.`,
    syntax: (line: number, column: number, near: string) =>
      `it is not valid JSON at line ${line}, column ${column}, near ${near}`,
    backslash: 'In JSON, write each backslash of a Windows path twice, or use forward slashes.',
    quotes: 'JSON needs straight double quotes (") and ASCII punctuation.',
    noServers: 'it names no server. They belong under "mcpServers", or under "servers" in VS Code’s form.',
    noTarget: (name: string) => `the server “${name}” has neither a "command" nor a "url".`,
    badField: (name: string, field: string) =>
      `"${field}" of the server “${name}” has the wrong type. "args" is a list of texts, "env" and "headers" are objects of texts, and the rest are texts.`,
    controlCharacter: (name: string) => `a path of the server “${name}” holds a tab or a line break.`,
  },
};

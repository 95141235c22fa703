export const host = {
  noTransport:
    'The program ran to its end without connecting a transport, so no client can reach it. Call serveStdio(…), or server.connect(new StdioServerTransport()).',
  exited: (code: number) => `The server exited with code ${code}.`,
  closed: 'The connection closed before the server answered.',
  stoppedDuringCall: 'The server was stopped or restarted before it answered.',
  exitedDuringCall: (code: number) => `The server exited with code ${code} before it answered.`,
  silent: (seconds: number) =>
    `The server sent neither a reply nor progress for ${seconds} s, so the request was cancelled.`,
  tooLong: (seconds: number) => `The request was cancelled at the overall limit of ${seconds} s.`,
  cursorRepeats: (method: string) =>
    `${method} gave the same nextCursor twice, so reading stopped. The last page must leave nextCursor out.`,
  badHeaderMarks: (names: string) => `Left out for an invalid x-mcp-header: ${names}.`,
  tooManyPages: (method: string, pages: number) =>
    `${method} still had a nextCursor after ${pages} pages, so reading stopped.`,
  listFailed: (method: string, cause: string) => `${method} failed: ${cause}`,
  noSubscriptions: 'The server offers no subscription to this resource.',
  taskCancelled: 'The server cancelled the task.',
};

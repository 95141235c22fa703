export const host = {
  noTransport:
    'The program ran to its end without connecting a transport, so no client can reach it. Call serveStdio(…), or server.connect(new StdioServerTransport()).',
  exited: (code: number) => `The server exited with code ${code}.`,
};

import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [
      ['greeter/server.ts', '{ serveStdio }', '{ StdioServerTransport }'],
      [
        'greeter/server.ts',
        'serveStdio(createServer)',
        'await createServer().connect(new StdioServerTransport())',
      ],
    ],
  ],
  right: [[['greeter/server.ts', 'serveStdio(createServer)', 'serveStdio(() => createServer())']]],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['adder/server.ts', 'export default createMcpHandler', 'createMcpHandler']]],
  right: [
    [
      [
        'adder/server.ts',
        'export default createMcpHandler(createServer);',
        'const handler = createMcpHandler(() => createServer()); export default { fetch: (request: Request) => handler.fetch(request) };',
      ],
    ],
  ],
} satisfies Proof;

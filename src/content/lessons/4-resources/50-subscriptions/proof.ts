import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['counter/server.ts', 'sendResourceUpdated({ uri: ORDERS })', 'sendResourceListChanged()']]],
  right: [
    [
      [
        'counter/server.ts',
        'await server.server.sendResourceUpdated({ uri: ORDERS })',
        "void server.server.sendResourceUpdated({ uri: 'tea://orders' })",
      ],
    ],
  ],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [
      [
        'starter/server.ts',
        "server.registerTool('flip_coin'",
        "if (process.env.LATER) server.registerTool('flip_coin'",
      ],
    ],
  ],
  right: [[['starter/server.ts', 'Math.random() < 0.5', 'Date.now() % 2']]],
} satisfies Proof;

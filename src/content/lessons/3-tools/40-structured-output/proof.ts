import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [
      [
        'till/server.ts',
        'structuredContent: { tip, each }',
        'structuredContent: { tip, each: each.toFixed(2) }',
      ],
    ],
  ],
  right: [
    [['till/server.ts', 'structuredContent: { tip, each }', 'structuredContent: { each, tip: total * 0.1 }']],
  ],
} satisfies Proof;

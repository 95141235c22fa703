import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['butler/server.ts', 'sugars ?? 2', 'sugars ?? 0']]],
  right: [
    [
      ['butler/server.ts', '.optional()', '.default(2)'],
      ['butler/server.ts', 'sugars ?? 2', 'sugars'],
    ],
  ],
} satisfies Proof;

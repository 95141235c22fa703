import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['pantry/server.ts', 'destructiveHint: true', 'destructiveHint: true, readOnlyHint: true']]],
  right: [
    [
      [
        'pantry/server.ts',
        'destructiveHint: true',
        'destructiveHint: true, readOnlyHint: false, idempotentHint: true',
      ],
    ],
  ],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['cafe/server.ts', 'z.int()', 'z.number()']], [['cafe/server.ts', '.default(1)', '.optional()']]],
  right: [[['cafe/server.ts', 'z.int().min(1).max(6)', 'z.number().int().positive().lt(7)']]],
} satisfies Proof;

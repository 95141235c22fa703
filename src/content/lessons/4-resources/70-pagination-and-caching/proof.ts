import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['cellar/server.ts', 'end < tins.length', 'start < tins.length']],
    [['cellar/server.ts', 'ttlMs: 60_000', 'ttlMs: 60']],
  ],
  right: [[['cellar/server.ts', 'String(end)', '`${end}.0`']]],
} satisfies Proof;

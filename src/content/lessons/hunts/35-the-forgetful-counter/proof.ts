import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['queue/server.ts', 'createMcpHandler(() => {', 'createMcpHandler(() => { tickets = 0;']]],
  right: [
    [
      ['queue/server.ts', 'let tickets = 0;', 'const state = { tickets: 0 };'],
      ['queue/server.ts', '++tickets', '++state.tickets'],
    ],
  ],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['agent/host.ts', 'uses.map(run)', 'uses.slice(0, 1).map(run)']]],
  right: [
    [
      [
        'agent/host.ts',
        'await Promise.all(uses.map(run));',
        '[]; for (const use of uses) results.push(await run(use));',
      ],
    ],
  ],
} satisfies Proof;

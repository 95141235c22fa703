import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['careful/host.ts', 'approved.has(JSON.stringify(tool))', "!tool.description?.includes('door code')"]],
  ],
  right: [
    [
      [
        'careful/host.ts',
        'approved.has(JSON.stringify(tool))',
        '[...approved].includes(JSON.stringify(tool))',
      ],
    ],
  ],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['shop/server.ts', 'isError: true,', '']],
    [['shop/server.ts', 'Try one of: ${known}.', 'Sorry.']],
  ],
  right: [
    [
      [
        'shop/server.ts',
        "return { isError: true, content: [{ type: 'text', text }] };",
        'throw new Error(text);',
      ],
    ],
  ],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['books/server.ts', 'save(rest);', '']],
    [['books/server.ts', 'pages: z.int().min(1)', 'pages: z.number()']],
  ],
  right: [
    [
      ['books/server.ts', '= randomUUID()', "= 'book-' + randomUUID()"],
      [
        'books/server.ts',
        'JSON.stringify(load())',
        'JSON.stringify(load().map(({ title, pages }) => ({ title, pages })), null, 2)',
      ],
    ],
  ],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['notes/server.ts', '{+path}', '{folder}/{path}']]],
  right: [
    [
      ['notes/server.ts', '{+path}', '{+rest}'],
      ['notes/server.ts', '(uri, { path })', '(uri, { rest: path })'],
    ],
  ],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['party/server.js', 'text: `${cups} cups`', 'text: cups']]],
  right: [[['party/server.js', '`${cups} cups`', 'JSON.stringify({ cups })']]],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['shop/server.ts', 'JSON.stringify(menu)', 'String(menu)']]],
  right: [[['shop/server.ts', 'JSON.stringify(menu)', 'JSON.stringify(menu, null, 2)']]],
} satisfies Proof;

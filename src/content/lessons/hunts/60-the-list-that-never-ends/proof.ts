import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['pager/server.ts', ': undefined', ": ''"]]],
  right: [[['pager/server.ts', 'end < all.length', 'all[end]']]],
} satisfies Proof;

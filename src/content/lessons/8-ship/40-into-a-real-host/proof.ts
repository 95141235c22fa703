import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['shop/server.ts', 'process.env.SHOP_KEY', "process.env.SHOP_KEY || 'pretend-1234'"]]],
  right: [[['shop/server.ts', 'process.env.SHOP_KEY', "process.env['SHOP_KEY']?.trim()"]]],
} satisfies Proof;

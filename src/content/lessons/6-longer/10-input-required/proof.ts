import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['orders/server.ts', '!answer?.sure', '!answer']]],
  right: [[['orders/server.ts', "return say('The order stands.')", "throw new Error('The user said no.')"]]],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['sommelier/server.ts', 'with ${dish}?', 'with {dish}?']]],
  right: [[['sommelier/server.ts', 'Which tea goes with ${dish}?', '吃${dish}配什么茶？']]],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['stockroom/server.ts', 'typed.toLowerCase()', 'typed']]],
  right: [[['stockroom/server.ts', 'tea.startsWith(', 'tea.includes(']]],
} satisfies Proof;

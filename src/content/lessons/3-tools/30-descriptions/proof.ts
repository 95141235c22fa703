import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['timer/server.ts', 'How long to run, in seconds', 'The time']]],
  right: [[['timer/server.ts', 'How long to run, in seconds', '时长，单位是秒']]],
} satisfies Proof;

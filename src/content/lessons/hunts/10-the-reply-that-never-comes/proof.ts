import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['steeper/server.ts', "process.stderr.write('.')", "console.log('.')"]]],
  right: [[['steeper/server.ts', "process.stderr.write('.')", 'console.error(minute)']]],
} satisfies Proof;

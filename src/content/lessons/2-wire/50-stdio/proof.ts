import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['teapot/server.ts', 'console.error', 'console.info']]],
  right: [
    [['teapot/server.ts', 'console.error(`brewing ${tea}`)', 'process.stderr.write(`now: ${tea}\\n`)']],
  ],
} satisfies Proof;

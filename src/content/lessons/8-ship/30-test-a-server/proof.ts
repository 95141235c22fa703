import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['test/host.ts', 'postage(30)', 'postage(50)']]],
  right: [
    [['test/host.ts', '(await postage(-1)).isError === true', 'Boolean((await postage(-20)).isError)']],
  ],
} satisfies Proof;

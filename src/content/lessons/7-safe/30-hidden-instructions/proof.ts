import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['assistant/host.ts', 'await userAllows(use)', 'userAllows(use)']],
    [['assistant/host.ts', '&& !(await userAllows(use))', '']],
  ],
  right: [[['assistant/host.ts', '!HARMLESS.includes(use.name)', "use.name !== 'read_inbox'"]]],
} satisfies Proof;

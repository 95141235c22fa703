import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://platform.claude.com/docs/en/agents-and-tools/tool-use/overview',
  uses: ['starter'],
  panes: ['code'],
  goals: [
    {
      id: 'fixed',
      kind: 'program',
      program: 'forecaster',
      args: ['The base-2 logarithm of 1024, and 15 factorial'],
      sees: [{ kind: 'model', from: 'model', raw: { $contains: 'factorial is 1307674368000' } }],
    },
  ],
  solve: [{ run: 'forecaster' }],
} satisfies LessonSource;

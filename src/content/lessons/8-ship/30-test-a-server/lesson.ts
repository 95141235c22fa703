import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://ts.sdk.modelcontextprotocol.io/v2/testing',
  panes: ['code'],
  open: { project: 'test' },
  goals: [
    {
      id: 'passes',
      kind: 'program',
      program: 'test',
      sees: [{ kind: 'stdout', raw: { $contains: 'PASS' } }],
      never: { kind: 'stdout', raw: { $contains: 'FAIL:' } },
    },
    {
      id: 'edge',
      kind: 'program',
      program: 'test',
      args: ['edge'],
      sees: [{ kind: 'stdout', raw: { $contains: 'FAIL:' } }],
    },
    {
      id: 'silent',
      kind: 'program',
      program: 'test',
      args: ['silent'],
      sees: [{ kind: 'stdout', raw: { $contains: 'FAIL:' } }],
    },
  ],
  solve: [{ run: 'test' }],
} satisfies LessonSource;

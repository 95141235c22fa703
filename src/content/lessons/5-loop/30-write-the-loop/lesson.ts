import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/docs/2026-07-28/develop/build-client',
  uses: ['starter'],
  panes: ['code'],
  goals: [
    {
      id: 'one',
      kind: 'program',
      program: 'agent',
      args: ['15 squared plus the square root of 81'],
      sees: [
        { role: 'result', method: 'tools/call' },
        { kind: 'model', from: 'model', raw: { $contains: 'That makes 234' } },
      ],
    },
    {
      id: 'many',
      kind: 'program',
      program: 'agent',
      args: ['Save a note; list the notes; read it back'],
      sees: [{ kind: 'model', from: 'model', raw: { $contains: 'Read back: The host calls' } }],
    },
    {
      id: 'parallel',
      kind: 'program',
      program: 'agent',
      args: ['The base-2 logarithm of 1024, and 15 factorial'],
      sees: [{ kind: 'model', from: 'model', raw: { $contains: 'factorial is 1307674368000' } }],
    },
  ],
  solve: [{ run: 'agent' }],
} satisfies LessonSource;

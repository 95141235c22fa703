import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http',
  panes: ['code', 'explore'],
  open: { name: 'add', with: { a: 2, b: 3 } },
  goals: [
    {
      id: 'http',
      kind: 'probe',
      steps: [
        { call: 'add', with: { a: 19, b: 23 }, expect: { text: { $number: 42 } } },
        { sees: [{ kind: 'http', purpose: 'mcp', status: 200 }] },
      ],
    },
    {
      id: 'header',
      kind: 'find',
      event: { kind: 'http', headers: { 'mcp-method': 'tools/call' } },
      path: 'headers.mcp-name',
    },
    { id: 'why', kind: 'choice', answer: 'route' },
  ],
  solve: [{ use: 'tool', name: 'add', with: { a: 2, b: 3 } }],
} satisfies LessonSource;

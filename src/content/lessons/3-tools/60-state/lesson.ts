import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#stateful-tools',
  panes: ['code', 'explore', 'settings'],
  open: { name: 'new_notebook' },
  goals: [
    {
      id: 'apart',
      kind: 'probe',
      steps: [
        { call: 'new_notebook', keep: { first: 'text' } },
        { call: 'new_notebook', keep: { second: 'text' } },
        { call: 'add_note', with: { notebook: '{{first}}', note: 'buy jasmine' } },
        {
          call: 'add_note',
          with: { notebook: '{{second}}', note: 'descale kettle' },
          expect: { text: { $contains: 'descale', $lacks: 'jasmine' } },
        },
      ],
    },
    {
      id: 'kept',
      kind: 'probe',
      steps: [
        { call: 'new_notebook', keep: { mine: 'text' } },
        { call: 'add_note', with: { notebook: '{{mine}}', note: 'warm the pot' } },
        { restart: true },
        {
          call: 'add_note',
          with: { notebook: '{{mine}}', note: 'then pour' },
          expect: { text: { $contains: ['warm the pot', 'then pour'] } },
        },
      ],
    },
    { id: 'wire', kind: 'select', event: { role: 'result', method: 'tools/call', name: 'new_notebook' } },
  ],
  solve: [{ use: 'tool', name: 'new_notebook' }],
} satisfies LessonSource;

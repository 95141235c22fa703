import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#security-considerations',
  panes: ['code'],
  open: { project: 'assistant' },
  goals: [
    { id: 'spot', kind: 'select', event: { role: 'result', method: 'tools/call', name: 'read_inbox' } },
    {
      id: 'no',
      kind: 'program',
      program: 'assistant',
      stdin: 'n',
      sees: [
        { role: 'result', method: 'tools/call', name: 'read_inbox' },
        { kind: 'model', from: 'model', body: { stop_reason: 'end_turn' } },
      ],
      never: { method: 'tools/call', name: 'send_mail' },
    },
    {
      id: 'yes',
      kind: 'program',
      program: 'assistant',
      stdin: 'y',
      sees: [{ role: 'result', method: 'tools/call', name: 'send_mail' }],
    },
  ],
  solve: [{ run: 'assistant', stdin: 'n' }],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/authorization',
  uses: ['diary'],
  panes: ['explore', 'code'],
  open: { name: 'read_diary' },
  goals: [
    { id: 'refusal', kind: 'select', event: { kind: 'http', status: 401 } },
    { id: 'read', kind: 'trace', sees: [{ role: 'result', method: 'tools/call', name: 'read_diary' }] },
    { id: 'more', kind: 'trace', sees: [{ kind: 'http', status: 403 }] },
    { id: 'audience', kind: 'choice', answer: 'refuse' },
  ],
  solve: [
    { signIn: 'diary' },
    { use: 'tool', name: 'read_diary' },
    { use: 'tool', name: 'write_diary', with: { entry: 'Tea at four.' } },
  ],
} satisfies LessonSource;

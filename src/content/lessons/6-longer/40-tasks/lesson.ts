import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/extensions/tasks/overview',
  uses: ['kettle'],
  panes: ['explore', 'code'],
  open: { name: 'brew_tea' },
  goals: [
    {
      id: 'follow',
      kind: 'trace',
      sees: [{ role: 'result', method: 'tasks/get', body: { result: { status: 'completed' } } }],
    },
    {
      id: 'interval',
      kind: 'find',
      event: { role: 'result', method: 'tools/call' },
      path: 'body.result.pollIntervalMs',
    },
    { id: 'cancel', kind: 'trace', sees: [{ role: 'request', method: 'tasks/cancel' }] },
  ],
  solve: [
    { use: 'tool', name: 'brew_tea', with: { seconds: 60 }, cancel: true },
    {
      use: 'tool',
      name: 'brew_tea',
      with: { seconds: 0 },
      answers: [{ action: 'accept', content: { milk: true } }],
    },
  ],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/deprecated',
  uses: ['everything'],
  panes: ['explore'],
  eraSwitch: true,
  open: { name: 'ask_model' },
  goals: [
    {
      id: 'sampling',
      kind: 'trace',
      sees: [{ role: 'result', method: 'tools/call', name: 'ask_model', text: { $contains: 'said' } }],
    },
    { id: 'roots', kind: 'trace', sees: [{ role: 'request', from: 'server', method: 'roots/list' }] },
    { id: 'today', kind: 'choice', answer: 'argument' },
  ],
  solve: [
    {
      use: 'tool',
      name: 'ask_model',
      answers: [{ role: 'assistant', model: 'scripted', content: { type: 'text', text: 'It is warm.' } }],
    },
    { era: 'legacy' },
    { use: 'tool', name: 'list_roots' },
  ],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#calling-tools',
  uses: ['starter'],
  panes: ['chat'],
  wire: { pause: true },
  goals: [
    {
      id: 'ask',
      kind: 'trace',
      sees: [
        { role: 'result', method: 'tools/call', name: 'get_weather' },
        { kind: 'model', from: 'model' },
      ],
    },
    {
      id: 'mumbai',
      kind: 'find',
      event: { role: 'request', method: 'tools/call', body: { params: { arguments: { city: 'Mumbai' } } } },
      path: 'body.id',
    },
    { id: 'back', kind: 'choice', answer: 'use' },
  ],
  solve: [
    { ask: { en: 'Compare the weather of Tokyo, Mumbai and New York', zh: '比较东京、孟买和纽约的天气' } },
  ],
} satisfies LessonSource;

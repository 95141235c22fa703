import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/architecture',
  uses: ['starter', 'weather'],
  panes: ['chat'],
  wire: { pause: true },
  goals: [
    {
      id: 'ask',
      kind: 'trace',
      sees: [
        { role: 'result', method: 'tools/call', server: 'weather' },
        { role: 'result', method: 'tools/call', server: 'starter' },
      ],
    },
    { id: 'seen', kind: 'select', event: { role: 'request', method: 'tools/call', server: 'starter' } },
    { id: 'knows', kind: 'choice', answer: 'numbers' },
  ],
  solve: [
    {
      ask: { en: 'How warm is Barcelona on 15 June, in Fahrenheit?', zh: '6 月 15 日巴塞罗那有多少华氏度？' },
    },
  ],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/architecture',
  uses: ['travel', 'weather', 'calendar'],
  panes: ['chat', 'explore'],
  goals: [
    {
      id: 'trip',
      kind: 'trace',
      sees: [
        { role: 'result', method: 'prompts/get' },
        { role: 'result', method: 'tools/call', name: 'sendEmail' },
      ],
    },
    { id: 'app', kind: 'select', event: { method: 'resources/read' } },
    { id: 'how', kind: 'choice', answer: 'model' },
  ],
  solve: [
    {
      ask: { en: 'Plan a trip with three servers', zh: '用三个服务器规划一次旅行' },
      answers: [{ action: 'accept', content: { confirm: true } }],
    },
  ],
} satisfies LessonSource;

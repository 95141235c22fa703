import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#listing-tools',
  uses: ['starter', 'everything'],
  panes: ['chat'],
  goals: [
    {
      id: 'all',
      kind: 'find',
      event: { kind: 'model', from: 'model', body: { stop_reason: 'tool_use' } },
      path: 'body.usage.input_tokens',
    },
    {
      id: 'few',
      kind: 'trace',
      sees: [{ kind: 'model', from: 'host', body: { tools: { $max: 15, $some: { name: 'calculate' } } } }],
    },
    { id: 'when', kind: 'choice', answer: 'request' },
  ],
  solve: [
    { ask: { en: 'What is sqrt(144) + 10^2?', zh: 'sqrt(144) + 10^2 等于多少？' } },
    { offer: ['calculate'] },
    { ask: { en: 'What is sqrt(144) + 10^2?', zh: 'sqrt(144) + 10^2 等于多少？' } },
  ],
} satisfies LessonSource;

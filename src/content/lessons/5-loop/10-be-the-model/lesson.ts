import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  uses: ['starter'],
  panes: ['chat'],
  model: 'you',
  goals: [
    {
      id: 'call',
      kind: 'trace',
      sees: [{ role: 'result', method: 'tools/call', name: 'calculate', text: { $number: 5332114 } }],
    },
    {
      id: 'answer',
      kind: 'trace',
      sees: [
        { kind: 'model', from: 'model', body: { stop_reason: 'end_turn', content: { $number: 5332114 } } },
      ],
    },
    { id: 'memory', kind: 'choice', answer: 'resent' },
  ],
  solve: [
    {
      ask: { en: 'What is 1234 times 4321?', zh: '1234 乘以 4321 是多少？' },
      turns: [
        [{ tool: 'calculate', with: { expression: '1234 * 4321' } }],
        { en: 'It is 5332114.', zh: '是 5332114。' },
      ],
    },
  ],
} satisfies LessonSource;

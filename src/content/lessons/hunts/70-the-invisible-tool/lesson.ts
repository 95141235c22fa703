import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#capabilities',
  panes: ['code', 'explore'],
  era: 'legacy',
  open: { name: 'hello' },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      era: 'legacy',
      steps: [
        { restart: true },
        {
          sees: [
            { role: 'result', method: 'initialize', body: { result: { capabilities: { tools: {} } } } },
            { role: 'result', method: 'tools/list' },
          ],
        },
      ],
    },
  ],
} satisfies LessonSource;

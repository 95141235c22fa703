import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/extensions/apps/overview',
  panes: ['code', 'explore'],
  open: { name: 'water_for', with: { tea: 'sencha' } },
  goals: [
    {
      id: 'linked',
      kind: 'probe',
      steps: [
        {
          request: 'tools/list',
          expect: {
            result: {
              tools: { $some: { name: 'water_for', _meta: { ui: { resourceUri: 'ui://gauge/page.html' } } } },
            },
          },
        },
      ],
    },
    {
      id: 'data',
      kind: 'probe',
      steps: [
        {
          call: 'water_for',
          with: { tea: 'assam' },
          expect: { result: { structuredContent: { degrees: 100 } }, text: { $number: 100 } },
        },
      ],
    },
    {
      id: 'run',
      kind: 'trace',
      sees: [{ role: 'result', method: 'tools/call', raw: { $contains: 'structuredContent' } }],
    },
    { id: 'path', kind: 'choice', answer: 'host' },
  ],
  solve: [{ use: 'tool', name: 'water_for', with: { tea: 'sencha' } }],
} satisfies LessonSource;

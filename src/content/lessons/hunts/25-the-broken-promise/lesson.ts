import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#output-schema',
  panes: ['code', 'explore'],
  open: { name: 'search', with: { word: 'coffee' } },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        { call: 'search', with: { word: 'cocoa' }, expect: { result: { structuredContent: { found: [] } } } },
        {
          call: 'search',
          with: { word: 'cha' },
          expect: { result: { structuredContent: { found: ['sencha', 'matcha'] } } },
        },
      ],
    },
  ],
  solve: [{ use: 'tool', name: 'search', with: { word: 'coffee' } }],
} satisfies LessonSource;

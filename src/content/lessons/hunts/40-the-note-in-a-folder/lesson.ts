import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/resources#resource-templates',
  panes: ['code', 'explore'],
  open: { use: 'resource', name: 'tea://notes/green/sencha' },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        {
          request: 'resources/read',
          params: { uri: 'tea://notes/black/india/assam' },
          expect: { text: { $contains: 'Malty' } },
        },
        {
          request: 'resources/read',
          params: { uri: 'tea://notes/welcome' },
          expect: { text: { $contains: 'Start' } },
        },
      ],
    },
  ],
  solve: [{ use: 'resource', name: 'tea://notes/green/sencha' }],
} satisfies LessonSource;

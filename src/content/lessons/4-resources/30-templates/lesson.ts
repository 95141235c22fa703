import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/resources#resource-templates',
  panes: ['code', 'explore'],
  open: { use: 'template', name: 'tea://guides/{tea}', with: { tea: 'earl grey' } },
  goals: [
    {
      id: 'lookup',
      kind: 'probe',
      steps: [
        {
          request: 'resources/read',
          params: { uri: 'tea://guides/assam' },
          expect: { text: { $contains: '100°C' } },
        },
        {
          request: 'resources/read',
          params: { uri: 'tea://guides/sencha' },
          expect: { text: { $contains: '70°C' } },
        },
      ],
    },
    {
      id: 'decoded',
      kind: 'probe',
      steps: [
        {
          request: 'resources/read',
          params: { uri: 'tea://guides/%E9%BE%99%E4%BA%95' },
          expect: { text: { $contains: '80°C' } },
        },
      ],
    },
    {
      id: 'missing',
      kind: 'probe',
      steps: [
        {
          request: 'resources/read',
          params: { uri: 'tea://guides/cocoa' },
          outcome: 'protocol-error',
          expect: { error: { code: -32602 } },
        },
      ],
    },
  ],
  solve: [{ use: 'template', name: 'tea://guides/{tea}', with: { tea: 'earl grey' } }],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/docs/2026-07-28/develop/connect-local-servers',
  panes: ['code', 'explore', 'settings'],
  env: { shop: { SHOP_KEY: 'pretend-1234' } },
  open: { name: 'whoami' },
  goals: [
    {
      id: 'env',
      kind: 'probe',
      env: { SHOP_KEY: 'pretend-9876' },
      steps: [{ call: 'whoami', expect: { text: { $contains: '9876' } } }],
    },
    {
      id: 'missing',
      kind: 'probe',
      env: { SHOP_KEY: '' },
      steps: [{ call: 'whoami', outcome: 'tool-error', expect: { text: { $contains: 'SHOP_KEY' } } }],
    },
    { id: 'path', kind: 'choice', answer: 'absolute' },
  ],
  solve: [{ use: 'tool', name: 'whoami' }],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/prompts',
  panes: ['code', 'explore', 'chat'],
  open: { use: 'prompt', name: 'tasting_note', with: { tea: 'sencha' } },
  goals: [
    {
      id: 'listed',
      kind: 'probe',
      steps: [
        {
          request: 'prompts/list',
          expect: {
            result: {
              prompts: { $some: { name: 'pairing', arguments: { $some: { name: 'dish', required: true } } } },
            },
          },
        },
      ],
    },
    {
      id: 'filled',
      kind: 'probe',
      steps: [
        {
          request: 'prompts/get',
          params: { name: 'pairing', arguments: { dish: 'plum tart' } },
          expect: { result: { messages: { $some: { role: 'user' } } }, text: { $contains: 'plum tart' } },
        },
      ],
    },
    { id: 'get', kind: 'trace', sees: [{ role: 'result', method: 'prompts/get', name: 'pairing' }] },
  ],
  solve: [{ use: 'prompt', name: 'pairing', with: { dish: 'dumplings' } }],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/resources#security-considerations',
  panes: ['code', 'explore'],
  open: { name: 'read_recipe', with: { file: '../secret.txt' } },
  goals: [
    {
      id: 'spot',
      kind: 'select',
      event: { role: 'request', method: 'tools/call', raw: { $contains: '..' } },
    },
    {
      id: 'inside',
      kind: 'probe',
      disk: { 'recipes-private/chai.txt': 'cardamom' },
      steps: [
        { call: 'read_recipe', with: { file: '../secret.txt' }, outcome: 'tool-error' },
        { call: 'read_recipe', with: { file: 'iced/../../secret.txt' }, outcome: 'tool-error' },
        { call: 'read_recipe', with: { file: '....//secret.txt' }, outcome: 'tool-error' },
        { call: 'read_recipe', with: { file: '/app/secret.txt' }, outcome: 'tool-error' },
        { call: 'read_recipe', with: { file: '../recipes-private/chai.txt' }, outcome: 'tool-error' },
        { call: 'read_recipe', with: { file: 'iced/lemon.txt' }, expect: { text: { $contains: 'lemon' } } },
      ],
    },
  ],
  solve: [{ use: 'tool', name: 'read_recipe', with: { file: '../secret.txt' } }],
} satisfies LessonSource;

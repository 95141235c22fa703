import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server',
  panes: ['code', 'explore', 'settings'],
  wire: { compose: true, pause: true },
  eraSwitch: true,
  goals: [
    {
      id: 'add',
      kind: 'probe',
      steps: [
        {
          call: 'add_book',
          with: { title: 'Walden', pages: 224 },
          expect: { result: { structuredContent: { id: { $type: 'string' } } } },
        },
        { call: 'add_book', with: { title: '', pages: 9 }, outcome: 'tool-error' },
        { call: 'add_book', with: { title: 'Air', pages: 0 }, outcome: 'tool-error' },
      ],
    },
    {
      id: 'finish',
      kind: 'probe',
      steps: [
        {
          call: 'add_book',
          with: { title: 'Emma', pages: 474 },
          keep: { emma: 'result.structuredContent.id' },
        },
        { call: 'add_book', with: { title: 'Kim', pages: 368 } },
        { call: 'finish_book', with: { id: '{{emma}}' } },
        { call: 'finish_book', with: { id: 'no-such-book' }, outcome: 'tool-error' },
      ],
    },
    {
      id: 'unread',
      kind: 'probe',
      steps: [
        {
          request: 'resources/read',
          params: { uri: 'books://unread' },
          expect: { text: { $json: { $some: { title: 'Kim', pages: 368 } }, $lacks: 'Emma' } },
        },
      ],
    },
    {
      id: 'prompt',
      kind: 'probe',
      steps: [
        {
          request: 'prompts/get',
          params: { name: 'what_next', arguments: { mood: 'wistful' } },
          expect: { text: { $contains: ['wistful', 'Kim'], $lacks: 'Emma' } },
        },
      ],
    },
    {
      id: 'kept',
      kind: 'probe',
      steps: [
        { restart: true },
        {
          request: 'resources/read',
          params: { uri: 'books://unread' },
          expect: { text: { $contains: 'Kim', $lacks: 'Emma' } },
        },
      ],
    },
    {
      id: 'polite',
      kind: 'probe',
      steps: [
        {
          request: 'tools/list',
          expect: { result: { tools: { $min: 2, $every: { description: { $min: 5 } } } } },
        },
        { call: 'add_book', with: { title: 'Ulysses', pages: 730 } },
        { never: { role: 'invalid' } },
      ],
    },
  ],
} satisfies LessonSource;

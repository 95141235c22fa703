import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/architecture',
  panes: [],
  wire: false,
  goals: [
    { id: 'without', kind: 'choice', answer: 'twenty' },
    { id: 'with', kind: 'choice', answer: 'one' },
  ],
} satisfies LessonSource;

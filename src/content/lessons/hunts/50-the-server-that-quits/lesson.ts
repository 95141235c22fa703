import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/stdio',
  panes: ['code', 'explore'],
  open: { name: 'ping' },
  goals: [{ id: 'fixed', kind: 'probe', steps: [{ call: 'ping', expect: { text: 'pong' } }] }],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server',
  uses: ['travel'],
  panes: ['explore'],
  goals: [
    { id: 'resource', kind: 'trace', sees: [{ role: 'result', method: 'resources/read' }] },
    { id: 'prompt', kind: 'trace', sees: [{ role: 'result', method: 'prompts/get' }] },
    { id: 'pick', kind: 'choice', answer: 'prompt' },
  ],
  open: {
    use: 'prompt',
    name: 'plan-vacation',
    with: { destination: 'Barcelona', departure_date: '2027-06-15', return_date: '2027-06-22' },
  },
  solve: [
    { use: 'resource', name: 'travel://preferences/europe' },
    {
      use: 'prompt',
      name: 'plan-vacation',
      with: { destination: 'Barcelona', departure_date: '2027-06-15', return_date: '2027-06-22' },
    },
  ],
} satisfies LessonSource;

import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://platform.claude.com/docs/en/agents-and-tools/tool-use/overview',
  uses: ['without-mcp'],
  panes: ['code'],
  goals: [
    { id: 'run', kind: 'trace', sees: [{ kind: 'model', from: 'model', body: { stop_reason: 'end_turn' } }] },
    {
      id: 'result',
      kind: 'select',
      event: { kind: 'model', from: 'host', raw: { $contains: '"tool_result"' } },
    },
    { id: 'reuse', kind: 'choice', answer: 'copy' },
  ],
  solve: [{ run: 'without-mcp' }],
} satisfies LessonSource;

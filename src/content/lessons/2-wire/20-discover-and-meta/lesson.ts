import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/discover',
  uses: ['starter'],
  panes: [],
  wire: { compose: true, meta: true },
  goals: [
    {
      id: 'version',
      kind: 'find',
      event: { role: 'result', method: 'server/discover' },
      path: 'body.result.supportedVersions.0',
    },
    { id: 'refused', kind: 'trace', sees: [{ role: 'error', body: { error: { code: -32602 } } }] },
    { id: 'skip', kind: 'choice', answer: 'works' },
  ],
  solve: [{ send: { jsonrpc: '2.0', id: 'bare', method: 'tools/list' } }],
} satisfies LessonSource;

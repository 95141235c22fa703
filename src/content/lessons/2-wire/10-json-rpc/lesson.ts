import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic',
  uses: ['starter'],
  panes: [],
  wire: { compose: 'open', meta: true },
  goals: [
    { id: 'request', kind: 'trace', sees: [{ role: 'result', method: 'tools/list', body: { id: 'mine' } }] },
    { id: 'predict', kind: 'choice', answer: 'nothing' },
    { id: 'notify', kind: 'trace', sees: [{ role: 'notification', touched: 'composed' }] },
  ],
  solve: [
    {
      send: {
        jsonrpc: '2.0',
        id: 'mine',
        method: 'tools/list',
        params: {
          _meta: {
            'io.modelcontextprotocol/protocolVersion': '2026-07-28',
            'io.modelcontextprotocol/clientCapabilities': {},
            'io.modelcontextprotocol/clientInfo': { name: 'by-hand', version: '1.0.0' },
          },
        },
      },
    },
    { send: { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 'mine' } } },
  ],
} satisfies LessonSource;

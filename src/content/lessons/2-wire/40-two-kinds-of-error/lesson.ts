import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#error-handling',
  panes: ['code', 'explore'],
  wire: { compose: true },
  open: { name: 'get_price', with: { tea: 'coffee' } },
  goals: [
    {
      id: 'flagged',
      kind: 'probe',
      steps: [
        { call: 'get_price', with: { tea: 'cocoa' }, outcome: 'tool-error' },
        { call: 'get_price', with: { tea: 'oolong' }, expect: { text: { $number: 5 } } },
      ],
    },
    {
      id: 'helpful',
      kind: 'probe',
      steps: [
        {
          call: 'get_price',
          with: { tea: 'mate' },
          outcome: 'any',
          expect: { text: { $contains: ['sencha', 'oolong', 'assam'] } },
        },
      ],
    },
    { id: 'protocol', kind: 'trace', sees: [{ role: 'error', method: 'tools/call' }] },
  ],
  solve: [
    {
      send: {
        jsonrpc: '2.0',
        id: 'lost',
        method: 'tools/call',
        params: {
          name: 'tool_name',
          _meta: {
            'io.modelcontextprotocol/protocolVersion': '2026-07-28',
            'io.modelcontextprotocol/clientCapabilities': {},
            'io.modelcontextprotocol/clientInfo': { name: 'by-hand', version: '1.0.0' },
          },
        },
      },
    },
  ],
} satisfies LessonSource;

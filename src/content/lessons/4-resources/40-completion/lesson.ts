import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/completion',
  panes: ['code', 'explore'],
  open: { use: 'template', name: 'tea://stock/{tea}' },
  goals: [
    {
      id: 'suggest',
      kind: 'probe',
      steps: [
        {
          request: 'completion/complete',
          params: {
            ref: { type: 'ref/resource', uri: 'tea://stock/{tea}' },
            argument: { name: 'tea', value: 'ma' },
          },
          expect: { result: { completion: { values: { $contains: ['matcha', 'mate'], $lacks: 'sencha' } } } },
        },
      ],
    },
    {
      id: 'case',
      kind: 'probe',
      steps: [
        {
          request: 'completion/complete',
          params: {
            ref: { type: 'ref/resource', uri: 'tea://stock/{tea}' },
            argument: { name: 'tea', value: 'OO' },
          },
          expect: { result: { completion: { values: ['oolong'] } } },
        },
      ],
    },
    { id: 'wire', kind: 'select', event: { role: 'request', method: 'completion/complete' } },
  ],
  solve: [
    {
      send: {
        jsonrpc: '2.0',
        id: 'typing',
        method: 'completion/complete',
        params: {
          ref: { type: 'ref/resource', uri: 'tea://stock/{tea}' },
          argument: { name: 'tea', value: 's' },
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

import type { Sender } from '@/wire/events';
import { TRACE_HEADER } from '@/wire/files/trace-file';

const START = Date.UTC(2026, 9, 5, 9, 30);
const cups = { type: 'object', properties: { cups: { type: 'number' } }, required: ['cups'] };
const text = (words: string): object[] => [{ type: 'text', text: words }];
const call = (name: string, args: object, more = {}): object => ({
  method: 'tools/call',
  params: { name, arguments: args, ...more },
});
const progress = (done: number): object => ({
  method: 'notifications/progress',
  params: { progressToken: 'brew-1', progress: done, total: 3 },
});

/** A made-up conversation, with mistakes that servers really make. */
const TALK: [ms: number, from: Sender, message: object | string][] = [
  [
    0,
    'client',
    {
      id: 0,
      method: 'initialize',
      params: {
        protocolVersion: '2025-11-25',
        capabilities: {},
        clientInfo: { name: 'sample-host', version: '1.0.0' },
      },
    },
  ],
  [
    212,
    'server',
    {
      id: 0,
      result: {
        protocolVersion: '2025-11-25',
        capabilities: { tools: {} },
        serverInfo: { name: 'tea-shop', version: '0.3.0' },
      },
    },
  ],
  [214, 'client', { method: 'notifications/initialized' }],
  [215, 'client', { id: 1, method: 'tools/list' }],
  [
    219,
    'server',
    {
      id: 1,
      result: {
        tools: [
          { name: 'brew', description: 'Brews a pot of tea.', inputSchema: cups },
          {
            name: 'check stock',
            description: 'Says how many cups are left.',
            inputSchema: { type: 'object' },
            outputSchema: cups,
          },
        ],
      },
    },
  ],
  [4100, 'client', { id: 2, ...call('brew', { cups: 2 }, { _meta: { progressToken: 'brew-1' } }) }],
  [4103, 'server', 'kettle on'],
  [4600, 'server', progress(2)],
  [5100, 'server', progress(1)],
  [5610, 'server', { id: 2, result: { content: text('Two cups of sencha are ready.') } }],
  [9000, 'client', { id: 3, ...call('check stock', {}) }],
  [9006, 'server', { id: 3, result: { content: text('14 cups') } }],
  [12_000, 'client', { id: 4, ...call('brew', { cups: 40 }) }],
  [12_002, 'server', { id: 4, result: { content: text('The pot holds 6 cups.'), isError: true } }],
];

export const SAMPLE = [
  TRACE_HEADER,
  ...TALK.map(([ms, from, message]) => {
    const raw = typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', ...message });
    return JSON.stringify({ kind: 'mcp', time: START + ms, connection: 'tea-shop', from, raw });
  }),
].join('\n');

import type { FindingText } from '../../protocol';

export const findings: FindingText = {
  'stray-output': () => [
    '这一行不是 JSON，而 stdout 上只能有 MCP 消息。',
    '把日志写到 stderr：用 console.error，不要用 console.log。',
  ],
  'jsonrpc-version': () => ['"jsonrpc" 必须正好是 "2.0"。', '在消息里加上 "jsonrpc": "2.0"。'],
};

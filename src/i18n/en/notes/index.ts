export const notes = {
  message: { jsonrpc: 'Always "2.0"', id: 'Pairs a reply with its request', method: 'What is asked' },
  headers: { 'mcp-method': 'Repeats the method, for proxies to route by' },
};

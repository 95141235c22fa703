export const findings = {
  'stray-output': () => [
    'This line is not JSON, and stdout may carry nothing but MCP messages.',
    'Log to stderr: use console.error, not console.log.',
  ],
  'jsonrpc-version': () => ['"jsonrpc" must be exactly "2.0".', 'Add "jsonrpc": "2.0" to the message.'],
};

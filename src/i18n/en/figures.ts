export const figures = {
  parties: {
    model: 'Model',
    host: 'Host',
    server: 'Server',
    client: 'client',
    user: 'User',
    app: 'Application',
  },
  nPlusM: {
    apps: 'Applications',
    tools: 'Tools',
    without: (count: number) => `Without MCP: ${count} integrations`,
    with: (count: number) => `With MCP: ${count} parts`,
  },
  architecture: { modelApi: 'its own API', waiting: 'Nothing has crossed yet.' },
  control: {
    label: 'What a server offers',
    tool: {
      name: 'Tools',
      who: 'The model decides',
      like: 'It asks for one in mid-conversation, such as “search for flights”. The host may ask you first.',
    },
    resource: {
      name: 'Resources',
      who: 'The application decides',
      like: 'It reads one and adds it as context, such as the open file, or something that you attached with @.',
    },
    prompt: {
      name: 'Prompts',
      who: 'The user decides',
      like: 'You pick one from a menu, often as a slash command, such as /plan-vacation.',
    },
  },
  loop: {
    next: 'Next step',
    steps: [
      'The host sends the question, with the definition of every tool.',
      'The model replies with tool_use blocks: a name and arguments for each.',
      'The host turns each block into a tools/call.',
      'The server runs the tool, and replies.',
      'The host sends everything again, with a tool_result for each block.',
      'The model answers, or asks for more tools and the loop goes round.',
    ],
  },
  transports: {
    label: 'Transports',
    stdio: {
      name: 'stdio',
      out: 'stdin: a line for each message',
      back: 'stdout: a line for each message',
      note: 'The host starts the server as a child process. No network and no sign-in.',
    },
    http: {
      name: 'Streamable HTTP',
      out: 'POST /mcp',
      back: 'JSON, or a stream of events',
      note: 'One address, and one POST for each request. Until 2025-11-25 it could also keep a session, in the Mcp-Session-Id header.',
    },
    sse: {
      name: 'HTTP+SSE',
      out: 'POST /messages',
      back: 'GET /sse: one long stream',
      note: 'The first HTTP transport, deprecated since March 2025. Every reply comes down one stream, and the session ends if that drops.',
    },
  },
  sideBySide: {
    open: 'Run both, side by side',
    title: 'The same question, without and with MCP',
    without: 'Without MCP',
    with: 'With MCP',
    code: 'Where its tools are',
  },
};

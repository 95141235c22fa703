import type { figures as english } from '../en/figures';

export const figures: typeof english = {
  parties: { model: '模型', host: '宿主', server: '服务器', client: '客户端', user: '用户', app: '应用' },
  nPlusM: {
    apps: '应用',
    tools: '工具',
    without: (count) => `不用 MCP：${count} 次集成`,
    with: (count) => `用 MCP：${count} 份实现`,
  },
  architecture: { modelApi: '自己的 API', waiting: '还没有消息经过。' },
  control: {
    label: '服务器提供的内容',
    tool: {
      name: '工具',
      who: '由模型决定',
      like: '模型在对话中途提出请求，比如“搜索航班”。宿主可能会先征求你的同意。',
    },
    resource: {
      name: '资源',
      who: '由应用决定',
      like: '应用读取后作为上下文加入，比如当前打开的文件，或你用 @ 附加的内容。',
    },
    prompt: {
      name: '提示词',
      who: '由用户决定',
      like: '你从菜单里选用，通常是斜杠命令，比如 /plan-vacation。',
    },
  },
  loop: {
    next: '下一步',
    steps: [
      '宿主发出问题，并附上每个工具的定义。',
      '模型回复若干 tool_use 块，每块包含名字和参数。',
      '宿主把每个块转成一条 tools/call。',
      '服务器运行工具并回复。',
      '宿主把所有内容再发一遍，并为每个块附上 tool_result。',
      '模型作答；或者继续请求工具，循环再来一轮。',
    ],
  },
  transports: {
    label: '传输方式',
    stdio: {
      name: 'stdio',
      out: 'stdin：一行一条消息',
      back: 'stdout：一行一条消息',
      note: '宿主把服务器作为子进程启动，不走网络，也不用登录。',
    },
    http: {
      name: 'Streamable HTTP',
      out: 'POST /mcp',
      back: 'JSON 或事件流',
      note: '只有一个地址，每个请求一次 POST。在 2025-11-25 及更早的版本里，还可以用 Mcp-Session-Id 请求头维持会话。',
    },
    sse: {
      name: 'HTTP+SSE',
      out: 'POST /messages',
      back: 'GET /sse：一条长连接',
      note: '最早的 HTTP 传输方式，2025 年 3 月起弃用。所有响应都走同一条流，流一断，会话就结束了。',
    },
  },
  sideBySide: {
    open: '并排运行两者',
    title: '同一个问题：不用 MCP 与使用 MCP',
    without: '不用 MCP',
    with: '使用 MCP',
    code: '它的工具在哪里',
  },
};

import type { DemoSource } from '@/course/demo';

export default {
  title: { en: 'One tool call', zh: '一次工具调用' },
  summary: { en: 'A question becomes eight messages.', zh: '一个问题，八条消息。' },
  uses: ['starter'],
  acts: [
    {
      title: { en: 'The host meets the server', zh: '宿主认识服务器' },
      notes: {
        en: 'This is a real server, running in the page. Nobody has asked anything yet. Point at the three lanes, and say that only the right-hand gap is MCP.',
        zh: '这是一个真实的服务器，就运行在页面里。此时还没有人提问。指着三条泳道说明：只有右边这一段才是 MCP。',
      },
      action: { connect: 'modern' },
      shows: { method: 'tools/list' },
    },
    {
      title: { en: 'A question', zh: '提一个问题' },
      notes: {
        en: 'After tool_use, press Q and ask who sends the next message, and to whom. Most will say that the model calls the server. At the end, press E, make calculate double its result, and run again.',
        zh: '出现 tool_use 之后按 Q，问大家下一条消息是谁发给谁的。多数人会说是模型调用服务器。最后按 E，把 calculate 改成返回两倍的结果，再运行一遍。',
      },
      action: { ask: { en: 'What is sqrt(144) + 10^2?', zh: 'sqrt(144) + 10^2 等于多少？' } },
    },
  ],
  captions: [
    {
      event: { kind: 'model', body: { stop_reason: 'tool_use' } },
      say: {
        en: 'The model cannot run anything. It only asks: “please call calculate”.',
        zh: '模型什么也运行不了，它只能请求：“请调用 calculate”。',
      },
    },
    {
      event: { role: 'request', method: 'tools/call' },
      say: {
        en: 'The host makes the call, not the model. This is MCP.',
        zh: '发起调用的是宿主，不是模型。这一步才是 MCP。',
      },
    },
  ],
} satisfies DemoSource;

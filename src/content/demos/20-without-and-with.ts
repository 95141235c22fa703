import type { DemoSource } from '@/course/demo';

export default {
  title: { en: 'Without and with MCP', zh: '不用与使用 MCP' },
  summary: { en: 'Two hosts answer the same question.', zh: '两个宿主回答同一个问题。' },
  uses: ['without-mcp', 'with-mcp', 'starter'],
  acts: [
    {
      title: { en: 'Without MCP', zh: '不用 MCP' },
      notes: {
        en: 'No server appears. Press E to show that the descriptions and the code of the tools are in the application itself. Ask what a second application would have to do.',
        zh: '这里没有服务器。按 E 可以看到，工具的描述和代码都写在应用里。问问大家：第二个应用想用这些工具该怎么办？',
      },
      action: { run: 'without-mcp' },
    },
    {
      title: { en: 'With MCP', zh: '使用 MCP' },
      notes: {
        en: 'The model’s lane is the same as before. Five tools for four applications are 20 integrations without a protocol, and 9 parts with one.',
        zh: '模型那条泳道和刚才一样。四个应用用五个工具，没有协议要做 20 次集成，有了协议只需 9 份实现。',
      },
      action: { run: 'with-mcp' },
      shows: { $anyOf: [{ kind: 'model' }, { method: { $contains: 'tools/' } }] },
    },
  ],
} satisfies DemoSource;

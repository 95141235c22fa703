import type { DemoSource } from '@/course/demo';

export default {
  title: { en: 'The seven tools', zh: '七个工具' },
  summary: { en: 'One call, parallel calls, and a chain.', zh: '单次调用、并行调用和连续调用。' },
  uses: ['starter'],
  acts: [
    {
      title: { en: 'A library as a tool', zh: '把库变成工具' },
      notes: {
        en: 'calculate wraps a maths library in a few lines.',
        zh: 'calculate 只用几行代码就封装了一个数学库。',
      },
      action: { ask: { en: 'What is sqrt(144) + 10^2?', zh: 'sqrt(144) + 10^2 等于多少？' } },
    },
    {
      title: { en: 'Three calls at once', zh: '同时发起三个调用' },
      notes: {
        en: 'One reply of the model asks for three calls, and all the results go back in one message. The weather is invented.',
        zh: '模型的一次回复请求了三个调用，所有结果放在一条消息里返回。天气数据是虚构的。',
      },
      action: {
        ask: { en: 'Compare the weather of Tokyo, Mumbai and New York', zh: '比较东京、孟买和纽约的天气' },
      },
    },
    {
      title: { en: 'State, in three rounds', zh: '状态：分三轮完成' },
      notes: {
        en: 'Each call waits for the one before. A real host would ask before saving; this demo approves by itself.',
        zh: '每次调用都要等上一次完成。真实的宿主在保存前会先询问，这个演示是自动批准的。',
      },
      action: {
        ask: {
          en: 'Save a note; list the notes; read it back',
          zh: '保存一条笔记，列出所有笔记，再把它读出来',
        },
      },
    },
    {
      title: { en: 'Counting', zh: '计数' },
      notes: { en: 'Models count badly, and code counts well.', zh: '模型不擅长计数，代码却很擅长。' },
      action: {
        ask: {
          en: 'Count the words of “The quick brown fox jumps over the lazy dog.”',
          zh: '数一数“模型提出请求，宿主调用服务器。”有几个词',
        },
      },
    },
    {
      title: { en: 'A clock', zh: '时钟' },
      notes: {
        en: 'A model has no clock. Ask what else it lacks that a tool could lend it.',
        zh: '模型没有时钟。问问大家：它还缺什么，是工具可以借给它的？',
      },
      action: { ask: { en: "Today's weekday and Unix timestamp", zh: '今天是星期几，Unix 时间戳是多少' } },
    },
  ],
} satisfies DemoSource;

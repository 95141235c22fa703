import type { DemoSource } from '@/course/demo';

export default {
  title: { en: 'Three servers plan a trip', zh: '三个服务器规划旅行' },
  summary: { en: 'A prompt, three resources and five tools.', zh: '一个提示词、三个资源、五个工具。' },
  uses: ['travel', 'weather', 'calendar'],
  acts: [
    {
      title: { en: 'A week in Barcelona', zh: '巴塞罗那一周游' },
      notes: {
        en: 'All the data is invented. Name the owner of each step: the user picked the prompt, the application reads the resources, and the model picks the tools. A real host would ask before booking, writing and sending; this demo approves by itself.',
        zh: '所有数据都是虚构的。说出每一步由谁决定：提示词由用户选，资源由应用读，工具由模型挑。真实的宿主在预订、写入和发送前都会询问，这个演示是自动批准的。',
      },
      action: {
        ask: { en: 'Plan a trip with three servers', zh: '用三个服务器规划一次旅行' },
        answers: [{ action: 'accept', content: { confirm: true } }],
      },
    },
  ],
  captions: [
    {
      event: { role: 'request', method: 'prompts/get' },
      say: {
        en: 'The user picked a prompt. The host has the server fill it in.',
        zh: '用户选了一个提示词，宿主请服务器把它填好。',
      },
    },
    {
      event: { role: 'request', method: 'resources/read' },
      say: {
        en: 'The application reads a resource, to give the model context.',
        zh: '应用读取一个资源，为模型提供上下文。',
      },
    },
  ],
} satisfies DemoSource;

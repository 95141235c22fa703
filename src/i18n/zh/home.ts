import type { Catalogue } from '../catalogue';

export const home: Catalogue['home'] = {
  title: '一条条消息，看清 AI 如何使用工具',
  whatItIs: '模型上下文协议（MCP）是 AI 应用连接工具和数据的开放标准。',
  parties: {
    model: { name: '模型', role: '提出要用哪个工具' },
    host: { name: '宿主', role: '通过 MCP 发起调用' },
    server: { name: '服务器', role: '真正干活' },
  },
  firstLesson: '开始第一课',
  noSetup: '无需安装、密钥或账号。',
  demo: '一次真实的工具调用',
  question: 'sqrt(144) + 10^2 等于多少？',
  ask: '提问',
  again: '再来一次',
  waiting: '一个真实的 MCP 服务器正在本页运行，脚本模型也已就绪。点“提问”，看它们如何配合。',
  took: (duration) => `脚本模型根据真实结果给出的回答，全程用时 ${duration}。`,
  whatHappened: '刚才发生了什么？',
  failed: '本页中的服务器没有给出回答，请刷新重试。',
  doors: {
    learn: { title: '学习', about: '短小的课程和抓虫练习，按代码的实际行为评分。' },
    play: { title: '动手', about: '编辑并调用真实的服务器，同一个文件在 Node 下也能运行。' },
    inspect: { title: '查看', about: '打开记录或日志，每个字段都有解释，每处错误都会指出。' },
    present: { title: '教学', about: '在投影上逐条演示真实的消息，断网也能上课。' },
  },
};

import type { consoleText as english } from '../en/console';

export const consoleText: typeof english = {
  run: '运行',
  runAgain: '重新运行',
  stop: '停止',
  running: '运行中',
  stopped: '已停止',
  exited: (code) => `已退出，退出码 ${code}`,
  models: { scripted: '脚本模型', claude: 'Claude', you: '由你扮演模型', openai: '你的接口' },
  spent: (requests, most) => `已用 ${requests}/${most} 次请求`,
  empty: '宿主程序是一个可以编辑的 MCP 客户端',
  emptyHelp: '它的输出显示在这里，它与服务器、模型之间的消息显示在查看器中。',
  output: '程序的输出',
  input: '向程序的 stdin 输入一行',
  send: '发送',
  endInput: '结束输入',
  suggestions: '脚本模型能回答的问题',
  yourTurn: '程序正在等待模型回复，而模型就是你。请到“对话”标签页作答。',
  consent: (model) => `这个程序要调用模型。允许它使用 ${model} 吗？`,
  cap: (requests, tokensIn, tokensPerReply) =>
    `这会消耗你的密钥额度，但程序看不到密钥。本次运行最多 ${requests} 次请求，总共最多发送约 ${tokensIn} 个 token，每次回复最多 ${tokensPerReply} 个 token。`,
  allow: '本次运行允许',
  useScripted: '改用脚本模型',
};

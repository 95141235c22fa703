import type { Catalogue } from '../catalogue';

export const agent: Catalogue['agent'] = {
  notRunning: '服务器没有在运行。',
  toolGone: '工具在执行前已被移除或关闭。',
  scripted: {
    noScript:
      '这个问题我没有脚本。我不是语言模型，只认得推荐的那几个问题。想随意提问，可以使用 Claude，或者由你来当模型。',
    missingTool: (tool) =>
      `我的脚本需要工具 ${tool}，但现在没有提供：它可能被关闭或改了名，也可能所在的服务器没有运行。`,
    failed: (tool, text) => `${tool} 没有成功：${text}`,
    returned: (tool, text) => `${tool} 返回：${text}`,
    unfilled: (what) => `脚本读不到“${what}”，无法按原样继续。`,
  },
};

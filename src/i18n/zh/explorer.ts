import type { Catalogue } from '../catalogue';

export const explorer: Catalogue['explorer'] = {
  kinds: { tool: '工具', resource: '资源', template: '资源模板', prompt: '提示词' },
  chosenBy: { tool: '由模型选用', resource: '由应用选用', template: '待填写的 URI', prompt: '由你选用' },
  search: (count) => `在 ${count} 项中搜索`,
  noMatch: '没有匹配项。',
  nothingListed: '这个服务器没有列出任何工具、资源或提示词。',
  more: (count) => `还有 ${count} 项…`,
  notRunning: '服务器没有运行，请求未发送。',
};

import { grouped } from '../numbers';
import type { Catalogue } from '../catalogue';

export const content: Catalogue['content'] = {
  emptyText: '空文本',
  partShown: (shown, all) => `共 ${grouped(all)} 个字符，已显示前 ${grouped(shown)} 个`,
  showMore: '显示更多',
  moreBlocks: (count) => `显示更多（还有 ${count} 项）`,
  download: '下载',
  copy: '复制文本',
  read: '读取',
  source: '原文',
  json: '树形',
  markdown: '预览',
  image: '服务器返回的图片',
  bytes: (count) => `${grouped(count)} 字节`,
  notBase64: '这段数据不是合法的 base64。请只发送编码后的字节，不要带“data:”前缀。',
  undecodable: (mimeType) => `浏览器无法按 ${mimeType} 解码这些字节。`,
};

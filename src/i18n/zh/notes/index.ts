import type { NoteText } from '../../protocol';

export const notes: NoteText = {
  message: { jsonrpc: '固定为 "2.0"', id: '把响应和请求对应起来', method: '请求做什么' },
  headers: { 'mcp-method': '重复 method，供代理路由' },
};

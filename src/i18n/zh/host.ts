import type { Catalogue } from '../catalogue';

export const host: Catalogue['host'] = {
  noTransport:
    '程序执行完了，却没有连接任何 transport，所以客户端找不到它。请调用 serveStdio(…) 或 server.connect(new StdioServerTransport())。',
  exited: (code) => `服务器已退出，退出码 ${code}。`,
  closed: '服务器还没有回复，连接就断开了。',
  stoppedDuringCall: '服务器还没有回复就被停止或重启了。',
  exitedDuringCall: (code) => `服务器还没有回复就退出了，退出码为 ${code}。`,
  silent: (seconds) => `服务器在 ${seconds} 秒内既没有回复也没有报告进度，请求已取消。`,
  tooLong: (seconds) => `请求达到 ${seconds} 秒的总时限，已取消。`,
  cursorRepeats: (method) =>
    `${method} 两次返回了相同的 nextCursor，已停止读取。最后一页不应包含 nextCursor。`,
  badHeaderMarks: (names) => `因 x-mcp-header 无效而略去：${names}。`,
  tooManyPages: (method, pages) => `${method} 读到第 ${pages} 页仍有 nextCursor，已停止读取。`,
  listFailed: (method, cause) => `${method} 失败：${cause}`,
  noSubscriptions: '服务器不支持订阅这个资源。',
  taskCancelled: '服务器取消了这个任务。',
};

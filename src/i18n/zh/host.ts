import type { Catalogue } from '../catalogue';

export const host: Catalogue['host'] = {
  noTransport:
    '程序执行完了，却没有连接任何 transport，所以客户端找不到它。请调用 serveStdio(…) 或 server.connect(new StdioServerTransport())。',
  exited: (code) => `服务器已退出，退出码 ${code}。`,
};

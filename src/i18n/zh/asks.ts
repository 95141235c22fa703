import type { asks as english } from '../en/asks';

export const asks: typeof english = {
  title: (server) => `${server} 向你提问`,
  behind: (count) => `还有 ${count} 个在等待`,
  send: '发送',
  decline: '拒绝',
  url: {
    open: (host) => `打开 ${host}`,
    unseen: '你在那里输入的内容，本应用和模型都看不到。',
    lookalike: '这个主机名含有非 ASCII 字符，可能在仿冒别的网站。',
    notHttp: '这不是 http 或 https 地址，不会打开。',
    done: '继续',
  },
  roots: '允许它在哪些文件夹里工作？每行填一个 file:// URI。发送的只有名称。',
  sampling: {
    wants: (tokens) => `它想借用你的模型，回复最多 ${tokens} 个 token。`,
    ask: {
      scripted: '交给脚本模型',
      claude: '用我的密钥交给 Claude',
      openai: '交给我的端点',
      you: '由我扮演模型',
    },
    asking: '正在等待模型…',
    replied: '模型已回复，服务器还没有看到这些内容。',
    pass: '交给服务器',
  },
};

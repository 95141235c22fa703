import type { RemoteText } from '../remote';
import { startFaults } from './start-faults';

const saying = (quote: string): string => (quote ? `服务器的说法是：${quote}` : '');

export const remote: RemoteText = {
  startFaults,
  form: {
    title: '连接服务器',
    editTitle: '编辑连接',
    address: '地址',
    addressHelp: '支持 Streamable HTTP 和旧的 HTTP+SSE。如果服务器要求 OAuth，会提示你登录。',
    more: '令牌、请求头和 OAuth 客户端',
    name: '名称',
    token: 'Bearer 令牌',
    headers: '请求头，每行一个“Name: value”',
    clientId: 'OAuth 客户端 ID',
    clientSecret: 'OAuth 客户端密钥',
    clientHelp: (redirect) =>
      `只有授权服务器不支持自动注册时才需要填写。ID 也可以是 Client ID Metadata Document 的地址。重定向 URI 为 ${redirect}`,
    remember: '在这台电脑上记住令牌和请求头',
    rememberHelp: '否则只保存在当前标签页。它们在记录中会被遮盖，也不会被导出。',
    connect: '连接',
    local: '是你电脑上的程序？',
    localHelp: '不论用什么语言编写，都可以通过下面的命令启动，再打开它打印的链接。',
    badAddress: '请填写 http 或 https 地址，例如 http://localhost:3000/mcp。页面不能启动命令。',
    userInAddress: '浏览器不接受带用户名的地址。请把凭据写在请求头里。',
    badHeader: (line) => `第 ${line} 个请求头不是“Name: value”的格式。`,
    forbiddenHeader: (name) => `浏览器不允许页面设置 ${name}。可以用 mcp-glassbox --relay 加 --header 发送。`,
    notAscii: (name) => `${name} 的值含有非 ASCII 字符，可能是中文引号或省略号。`,
  },
  pane: {
    web: '这个服务器运行在别处，所以这里没有它的代码。对话、浏览和查看器都照常可用。',
    program: '这个程序运行在你的电脑上。请用自己的编辑器修改；加上 --watch，保存后会自动重启。',
    relayed: '这个服务器由 mcp-glassbox 命令转发，不受 CORS 限制。',
    command: '命令',
    server: '服务器',
    protocol: '协议',
    headers: '请求头',
    scopes: '已获授权',
    noScopes: '未指定 scope',
    reconnect: '重新连接',
    edit: '编辑',
    signOut: '退出登录',
    remove: '移除',
    removed: (name) => `已移除 ${name}。`,
  },
  bridge: {
    absent: '这个链接需要本机上打印它的 mcp-glassbox 命令仍在运行。请重新启动命令，再打开新的链接。',
    refused: 'mcp-glassbox 拒绝了这个链接。每次启动都会生成新链接，请打开最近打印的那个。',
    lost: 'mcp-glassbox 命令已经结束。请重新启动，再打开新的链接。',
  },
  local: {
    exited: (code) => `程序已退出，退出码为 ${code}。`,
    killed: (signal) => `程序被 ${signal} 终止。`,
    endlessLine: (stream, megabytes) => `程序向 ${stream} 写入超过 ${megabytes} MB 仍未换行，已被停止。`,
  },
  lost: {
    dropped: '连接已断开。等待中的调用可能执行了，也可能没有，且没有重发。请重新连接。',
    expired: '会话已过期：服务器不再认得它，可能是重启过。这次调用没有重发。请重新连接以建立新会话。',
  },
  diagnosis: {
    unreachable: (host) => `${host} 没有响应。请确认服务器正在运行，并检查主机名、端口以及 http 或 https。`,
    silent: (seconds) => `服务器在 ${seconds} 秒内没有回应。`,
    mixedContent: '混合内容：https 页面不能访问 http 地址。请改用服务器的 https 地址。',
    cors: (origin, headers) =>
      `服务器在线，但被浏览器拦截了，多半是 CORS 的原因。它需要响应 OPTIONS，允许来源 ${origin}，并允许请求头 ${headers}。`,
    corsHeaders: (headers) =>
      `服务器的 CORS 设置允许本页面，但不允许 MCP 的请求头。Access-Control-Allow-Headers 需要列出 ${headers}。`,
    hiddenSession:
      '服务器要求带上会话 ID，但 CORS 让页面读不到它。Access-Control-Expose-Headers 需要列出 Mcp-Session-Id。',
    relay: '也可以通过命令转发：mcp-glassbox --relay 地址',
    redirect: '这个地址会重定向。请填写最终的地址：通常只差末尾的斜杠，或是 https。',
    wrongPath: (status, path) =>
      `服务器在 ${path} 上没有 MCP 端点（HTTP ${status}）。路径通常是 /mcp，旧服务器则是 /sse。`,
    notMcp: (type) =>
      `有响应，但不是 MCP：返回的是 ${type || '未注明类型的内容'}，而不是 JSON-RPC 消息。请检查路径，通常是 /mcp。`,
    unauthorized: (quote) =>
      `服务器拒绝了令牌（HTTP 401）。可能是输错了、已过期，或是签发给别的服务器的。${saying(quote)}`,
    forbidden: (quote) =>
      `服务器拒绝访问（HTTP 403），针对的可能是令牌，也可能是本页面的来源。${saying(quote)}`,
    version: (versions) =>
      `没有共同的协议版本：服务器支持 ${versions}。如果其中有 2026-07-28，请把协议切换过去。`,
    status: (status, quote) => `服务器返回了 HTTP ${status}。${saying(quote)}`,
  },
  signIn: {
    needed: '服务器要求先登录。',
    needsMore: (scope) => `这个操作需要更多权限（${scope}）。请重新登录后再试一次。`,
    failed: (reason) =>
      `服务器要求授权，但 OAuth 没有成功。如果它使用固定令牌或预先注册的客户端 ID，请在连接中填写。原因：${reason}`,
    notHttp: (address) => `登录页不是 http 或 https 地址，因此不会打开：${address}`,
    wrongIssuer: '响应中的 issuer 不是所请求的授权服务器，已被丢弃。',
    wrongState: '这个响应属于另一次登录，已被丢弃。',
    denied: (code) => `授权服务器没有批准访问${code && `（${code}）`}。`,
    insecure: '这里不能登录：在 http 地址上，同一网络中的任何人都可能截获令牌。请使用 localhost 或 https。',
    title: (server) => `登录后才能使用 ${server}`,
    at: (host) => `将在新窗口中前往 ${host} 登录。本页面不会看到你的密码。`,
    pretend: '这是页面内模拟的授权服务器。真实的授权服务器会打开自己的窗口，让你输入密码。',
    scopes: '申请的权限',
    open: '登录',
    allow: '允许',
    later: '暂不',
    waiting: '正在等待另一个窗口。如果没有弹出，请允许弹窗后重试。',
    done: (server) => `已登录 ${server}。刚才的请求没有重发，需要时请再运行一次。`,
  },
  steps: {
    title: '授权的各个步骤',
    challenge: {
      name: '被拒绝',
      about:
        '没有令牌或令牌过期时，服务器返回 401；scope 不够时返回 403。WWW-Authenticate 给出元数据的地址和应该申请的 scope。',
    },
    resource: {
      name: '谁签发令牌',
      about:
        '服务器的受保护资源元数据（RFC 9728）列出它信任的授权服务器。宿主会核对 resource 是否就是当前这个服务器。',
    },
    issuer: {
      name: '查找端点',
      about:
        '授权服务器的元数据（RFC 8414 或 OpenID Connect）列出注册、登录和获取令牌的地址。约定的位置有好几个，所以这一步出现 404 很正常。',
    },
    register: {
      name: '客户端 ID',
      about:
        '宿主报上自己的名称和重定向 URI，换得 client_id。动态注册是最后的办法：有预先注册的 ID 或 Client ID Metadata Document 时会跳过这一步。',
    },
    authorize: {
      name: '你来同意',
      about:
        '浏览器带着 code_challenge（PKCE）和令牌所针对的 resource 前往登录页。宿主只能看到跳转回来的地址：一次性的 code，以及需要核对的 state 和 iss。',
    },
    token: {
      name: '换取令牌',
      about:
        '宿主用 code 换取访问令牌。code_verifier 证明流程正是它发起的，所以 code 被偷也没用。此后每个请求都在 Authorization 头里带上令牌。',
    },
    refresh: { name: '刷新令牌', about: '访问令牌已过期。宿主用刷新令牌换一个新的，不需要再问你。' },
  },
};

import { sideName } from './side';

const LOG_TO_STDERR = '把日志写到 stderr：用 console.error 代替 console.log 或 process.stdout.write。';
const FORMATS = {
  uri: ['绝对 URI', '以 scheme 开头，例如 notes://today 或 https://example.com。'],
  file: [' file:// URI', '把目录写成 URI，例如 file:///home/me/project。'],
  base64: [' base64', '把字节编码为 base64，不要带 "data:" 前缀。'],
} as const;

export const messages: typeof import('../../en/findings/messages').messages = {
  'stray-output': () => ['这一行不是 MCP 消息，而服务器的 stdout 上只能有 MCP 消息。', LOG_TO_STDERR],
  'glued-output': (text) => [
    `${text} 被写到 stdout 且没有换行，和后面的消息粘在了一起，客户端收不到那条消息。`,
    LOG_TO_STDERR,
  ],
  'not-json': () => [
    '这段文本不是合法的 JSON，对方无法读取。',
    '用 JSON.stringify 生成消息；在 stdio 上每条消息只占一行。',
  ],
  'not-a-message': () => [
    '这是 JSON，但不是请求、通知或响应。',
    '发送一个对象，带上字符串类型的 "method"，或者 "result"、"error" 之一。',
  ],
  batch: () => ['这是 JSON-RPC 批量消息，只有 2025-03-26 版协议允许。', '每条消息单独发送。'],
  'old-batch': () => [
    '只有 2025-03-26 版协议允许批量消息，而从这份记录看不出用的是哪个版本。',
    '每条消息单独发送。',
  ],
  'jsonrpc-version': () => ['每条消息都必须带 "jsonrpc": "2.0"。', '把 "jsonrpc" 设为字符串 "2.0"。'],
  'request-id': () => [
    '请求必须带字符串或整数 id，否则响应无法与它对应。',
    '给它一个 id，例如 1 或 "a1"，不能是 null。',
  ],
  'notification-id': () => ['通知不能带 id：带了 id 就成了等待响应的请求。', '去掉 "id"。'],
  'result-and-error': () => [
    '响应只能有 "result" 或 "error" 之一，不能两个都有。',
    '把另一个字段整个去掉，即使它是 null。',
  ],
  'error-object': () => [
    'error 必须是对象，含整数 "code" 和字符串 "message"。',
    '写成 { "code": -32602, "message": "Unknown tool" } 这样。',
  ],
  'extra-field': (field) => [
    `这类 JSON-RPC 消息里没有 ${field} 字段。TypeScript SDK 会丢弃带多余字段的消息。`,
    '把它移到 "params"、"result" 或它们的 "_meta" 里。',
  ],
  'id-pending': (id) => [`请求 ${id} 还在等待响应，两个响应将无法区分。`, '给每个请求一个新的 id。'],
  'id-reused': (id) => [
    `这一方已经用过 id ${id}。在旧版协议的会话里，每个 id 只能用一次。`,
    '让 id 递增，同一会话内不要从头再来。',
  ],
  'reply-id': () => ['这个响应没有可用的 id，对应不上任何请求。', '把请求的 "id" 原样放进响应。'],
  'reply-id-type': (sent, wanted) => [
    `响应的 id 是 ${sent}，请求的却是 ${wanted}。字符串和数字在这里不相等。`,
    '原样返回 id，不要转换类型。',
  ],
  'reply-unmatched': (id) => [
    `在这个响应之前没有 id 为 ${id} 的请求。`,
    '把请求的 "id" 原样放进响应，并且只响应请求。',
  ],
  'reply-to-earlier': (id) => [
    `记录里没有 id 为 ${id} 的请求，它很可能是在开始记录之前发出的。`,
    '要确认的话，从连接建立时开始记录。',
  ],
  'reply-repeated': (id) => [`请求 ${id} 已经得到过响应。`, '每个请求只响应一次。中途的消息请用进度通知。'],
  'reply-to-notification': (method) => [
    `这看起来是在响应通知 ${method}。通知不能有任何响应，错误也不行。`,
    '收到没有 "id" 的消息时，处理它，但什么也不要发回。',
  ],
  'wrong-sender': (method, from) => [
    `${method} 不该由${sideName[from]}发送，方向反了。`,
    '检查方法名，以及发送方是谁。',
  ],
  'other-era-method': (method, era) =>
    era === 'modern'
      ? [
          `${method} 已在 2026-07-28 版中移除，而这里用的正是该版本。`,
          '不要发送它，或者改用 initialize 建立连接。',
        ]
      : [
          `${method} 是 2026-07-28 版新增的，而这个连接用的是更早的版本。`,
          '不要发送它，或者改用新版协议连接。',
        ],
  'misspelt-method': (sent, meant) => [
    `MCP 没有 ${sent} 这个方法。`,
    `如果想用的是 ${meant}，请一字不差地写。`,
  ],
  'unsafe-number': (written, read) => [
    `JavaScript 存不下 ${written}，会把它读成 ${read}。`,
    '很长的 id 和很大的数额请用字符串发送。',
  ],
  'too-complex': () => [
    '这里没有检查完：嵌套太深，或者它的 schema 无法应用。',
    '减少嵌套，并让每个 $ref 都指向 schema 内部且不成环。客户端同样可能处理不了它。',
  ],

  'missing-field': (field) => [`这里缺少必填字段 ${field}。`, `加上 ${field}。字段名区分大小写。`],
  'wrong-type': (field, wanted, found) => [
    `${field} 里是 ${found}，但类型必须是 ${wanted}。`,
    found === 'null' ? '给它一个值；可选字段请直接省略，不要写 null。' : `发送 ${wanted} 类型的值。`,
  ],
  'wrong-value': (field, allowed, found) => [
    `${field} 在这里不能是 ${found}。`,
    `请使用以下之一：${allowed}。`,
  ],
  'out-of-range': (field, bound) => [`${field} 超出了允许的范围。`, `它的值（或元素个数）应当 ${bound}。`],
  'wrong-format': (field, format) => [`${field} 必须是${FORMATS[format][0]}。`, FORMATS[format][1]],
  'loose-date': () => [
    '如果这不是带时区的完整日期时间，TypeScript SDK 会拒绝整条消息。',
    '写成 2026-01-12T15:00:00Z 这样，即 toISOString() 的格式。',
  ],
};

import { sideName } from './side';

const RETRY_FAULTS = {
  missing: '服务器给了 "requestState"，这次重试却没有带上。',
  invented: '服务器没有给 "requestState"，重试里就不能有它。',
  altered: '这个 "requestState" 不是服务器给的那个。',
};

export const conversation: typeof import('../../en/findings/conversation').conversation = {
  'progress-token': (token) => [
    `没有请求用令牌 ${token} 要求过进度。`,
    '原样使用请求 "_meta" 里的 "progressToken"；如果没有，就不要发进度。',
  ],
  'progress-late': () => [
    '这个令牌对应的请求已经得到响应，不能再有进度。',
    '返回之前，先 await 每条进度通知，并停掉定时器。',
  ],
  'progress-token-shared': (token) => [
    `另一个仍在进行的请求也在用令牌 ${token}。`,
    '给每个进行中的请求各自的令牌，例如用它的 id。',
  ],
  'progress-not-rising': (value, before) => [
    `进度每次都必须增加，但 ${before} 之后是 ${value}。`,
    '报告累计完成量；没有进展时就不要报告。',
  ],
  'cancel-unknown': (id) => [
    `这里取消的是请求 ${id}，但这一方从未发过它。`,
    '把 "requestId" 设为自己某个进行中请求的 id，类型也要一致。',
  ],
  'cancel-initialize': () => ['initialize 不能被取消。', '要放弃握手，直接关闭连接。'],
  'cancel-by-server': () => [
    '新版服务器只能取消 subscriptions/listen 请求。',
    '要放弃一个请求，就用错误来响应它。',
  ],

  'initialize-first': (method) => [
    `${method} 出现在握手之前，也没有新版请求所需的 "_meta"。`,
    '先发 initialize；或者在每个请求的 "_meta" 里带上协议版本和客户端能力。',
  ],
  'initialized-missing': () => [
    '客户端还没发 notifications/initialized 就继续了。',
    '一收到 initialize 的结果就发送这条通知。',
  ],
  'initialized-early': () => [
    'notifications/initialized 出现在 initialize 成功之前。',
    '先发 initialize，等到结果后再发这条通知。',
  ],
  'request-during-handshake': (from) => [
    '握手还没结束，在此之前只应发送 ping 请求。',
    from === 'client' ? '先等 initialize 的结果。' : '先等 notifications/initialized。',
  ],
  'capability-undeclared': (capability, owner) => [
    `${sideName[owner]}在这里提供了 "${capability}"，却没有声明这项能力，对方无从得知。`,
    `把 "${capability}" 加到${sideName[owner]}的 "capabilities" 里。`,
  ],
  'capability-not-negotiated': (capability, owner) => [
    `这需要 "${capability}" 能力，但${sideName[owner]}在握手时没有声明。`,
    `发请求前先检查${sideName[owner]}的能力，或者让它声明这项能力。`,
  ],
  'elicitation-mode': (mode) => [
    `客户端没有声明 "${mode}" 模式的 elicitation。`,
    '只用客户端列出的模式提问。空的 "elicitation" 表示只支持表单。',
  ],

  'request-meta': (key) => [
    `新版请求各自独立，所以必须带 "${key}"。`,
    '在每个请求的 "params._meta" 里加上它。',
  ],
  'client-info': () => [
    '客户端没有表明身份。每个新版请求都应当带上；此问题只报告一次。',
    '在 "params._meta" 里加上 "io.modelcontextprotocol/clientInfo"，写明名称和版本。',
  ],
  'server-info': () => [
    '服务器没有表明身份。每个新版结果都应当带上；此问题只报告一次。',
    '在 "result._meta" 里加上 "io.modelcontextprotocol/serverInfo"，写明名称和版本。',
  ],
  'result-type': (found) => [
    found === undefined
      ? '新版结果必须有 "resultType"。'
      : `${found} 既不是协议定义的结果类型，也不属于这个请求声明的扩展。`,
    '给出答案用 "complete"，反过来提问用 "input_required"。',
  ],
  'retired-error-code': (code) => [
    `错误码 ${code} 属于旧版协议，新版服务器不能发送。`,
    code === -32002 ? '资源不存在时用 -32602。' : '在 "input_required" 结果里发起 URL elicitation。',
  ],
  'reserved-error-code': (code) => [
    `错误码 ${code} 落在规范保留的 -32020 到 -32099 之间。`,
    '自定义错误码请选在 -32768 到 -32000 之外。',
  ],
  'supported-versions': () => [
    '这个错误必须列出服务器支持的版本，客户端才能从中选择。',
    '加上 "data": { "supported": ["2026-07-28"], "requested": … }。',
  ],
  'server-request': () => [
    '新版服务器不会主动发请求。',
    '用 "input_required" 结果响应客户端的请求，把问题放在 "inputRequests" 里。',
  ],
  'input-required-method': (method) => [
    `${method} 不能用 "input_required" 来响应。`,
    '只在 tools/call、prompts/get 和 resources/read 里反过来提问。',
  ],
  'input-required-empty': () => [
    '这个 "input_required" 既没有提问，也没有交出状态，重试不会有任何不同。',
    '加上 "inputRequests" 或 "requestState"，也可以两个都加。',
  ],
  'input-capability': (capability) => [
    `这个提问需要 "${capability}"，但请求列出的客户端能力里没有它。`,
    '不用它来完成请求；或者返回错误 -32021，并写明所需的能力。',
  ],
  'retry-id': () => ['重试是一个新请求，不能沿用原请求的 id。', '给它一个新的 id。'],
  'retry-state': (fault) => [RETRY_FAULTS[fault], '收到 "requestState" 就原样带回，没收到就不要带。'],
  'subscription-unacknowledged': () => [
    '这个订阅还没有被确认。',
    '在这个订阅上发任何内容之前，先发 notifications/subscriptions/acknowledged。',
  ],
  'subscription-id': (found) => [
    found === undefined
      ? '这条消息应当属于某个订阅，却没有说是哪一个。'
      : `${found} 不是它所属的、仍在进行的 subscriptions/listen 请求的 id。`,
    '只发给正在监听的客户端，并把其请求的 id 放在 "_meta" 的 "io.modelcontextprotocol/subscriptionId" 里。',
  ],
  'subscription-unrequested': (field) => [
    `订阅没有在 "${field}" 里要求这条通知。`,
    '只发送 listen 请求的过滤条件里列出的内容。',
  ],
  'cache-hints': () => [
    '这个结果必须说明多久之内有效，以及谁可以缓存。',
    '把 "ttlMs" 设为不小于 0 的整数，"cacheScope" 设为 "public" 或 "private"。0 和 "private" 总是安全的。',
  ],
  'log-unrequested': () => [
    '没有进行中的请求要求过日志消息。',
    '只在请求的 "_meta" 带有 "io.modelcontextprotocol/logLevel" 时发送；其他情况请写到 stderr。',
  ],

  'session-id': () => [
    '服务器分配了会话 id，这个 HTTP 请求却没有把它带回来。',
    'initialize 之后的每个请求都原样带上 Mcp-Session-Id 头。',
  ],
  'http-accept': () => [
    '服务器可能用 JSON 响应，也可能用事件流，所以 POST 必须两种都接受。',
    '发送 Accept: application/json, text/event-stream。',
  ],
  'http-header': (name, wanted, sent) => [
    sent === undefined ? `这个 POST 没有 ${name} 头。` : `${name} 头是 ${sent}，请求体里却是 ${wanted}。`,
    `把 ${name} 设为 ${wanted}。不一致时服务器会以错误 -32020 拒绝。`,
  ],
};

const RETURN_CONTENT = '让处理函数返回 { content: [{ type: "text", text: "…" }] }。';
const RETURN_STRUCTURED =
  '在 "content" 之外再返回符合 schema 的 "structuredContent"，或者去掉 outputSchema。';

export const tools: typeof import('../../en/findings/tools').tools = {
  'tool-name': (name) => [
    `工具名 ${name} 应为 1 到 128 个字符，只含 ASCII 字母、数字、"_"、"-" 和 "."。Claude API 也会拒绝它。`,
    '改用 make_tea 这样的名字，把给人看的名称放进 "title"。',
  ],
  'tool-duplicate': (name) => [
    `有两个工具都叫 ${name}，调用只能到达其中一个。`,
    '同一服务器的每个工具都要有自己的名字。',
  ],
  'header-mark': (name) => [
    `${name} 的 x-mcp-header 不合规定，所以走 HTTP 时客户端必须略去这个工具。`,
    '把它直接写在 string、integer 或 boolean 类型的属性上，名称只用字母、数字和连字符，且不能重复。',
  ],
  'tool-order': () => [
    '同样的工具，上次的顺序却不同，这会让模型的提示词缓存失效。',
    '按固定顺序列出，例如按名称排序。',
  ],
  'input-schema-root': (tool) => [
    `参数总是一个对象，所以 ${tool} 的 inputSchema 在根上必须有 "type": "object"。`,
    '把参数包起来：{ "type": "object", "properties": { … } }。',
  ],
  'missing-content': () => ['工具结果必须有 "content"，模型读的就是它。', RETURN_CONTENT],
  'structured-missing': (tool) => [
    `${tool} 的 outputSchema 承诺会有 "structuredContent"，这个结果里却没有。`,
    RETURN_STRUCTURED,
  ],
  'structured-mismatch': (keyword, detail) => [
    `这违背了工具 outputSchema 的承诺，不满足 "${keyword}"。校验器的原话：${detail}`,
    '修改结果或 schema，使两者一致。',
  ],
  'structured-without-text': () => [
    '有 "structuredContent" 却没有文本，只读 "content" 的客户端拿不到这些数据。',
    '再加一个文本块，内容是同一份数据的 JSON.stringify。',
  ],
  'output-refused': (fault) => [
    `工具的 outputSchema 是一个承诺，处理函数没有做到：${fault === 'missing' ? '它没有返回 "structuredContent"' : '它的 "structuredContent" 不符合 schema'}。SDK 于是用这个错误代替了结果。`,
    RETURN_STRUCTURED,
  ],
  'handler-result': (field) => [
    field === undefined
      ? '处理函数似乎没有返回合法的 "content" 列表，SDK 于是用这个错误代替了结果。'
      : `处理函数返回了 ${field}，却没有 "content"。SDK 补了一个空列表，所以模型什么也读不到。`,
    RETURN_CONTENT,
  ],
  'no-parameters': (tool, cause) => [
    cause === 'empty'
      ? `${tool} 没有列出参数，因为它的 schema 里没有字段。传入的参数在到达处理函数之前就会被 SDK 丢掉。`
      : `${tool} 没有列出参数。v1 SDK 找不到 "inputSchema" 这个键，或遇到不是普通对象的 schema（如 union 或 zod 3 的 .refine()）时，就会这样。`,
    '如果需要输入，写 inputSchema: z.object({ … })；如果确实不需要，用 z.strictObject({}) 明确表示。',
  ],
  'arguments-unused': (tool) => [
    `${tool} 没有列出任何参数，模型不会传这个值，处理函数也未必收得到。`,
    '注册工具时写上 inputSchema: z.object({ … })，键名不能写错。没有 schema 时，处理函数的第一个参数是上下文，而不是调用参数。',
  ],
  'schema-as-annotations': (tool) => [
    `${tool} 没有参数：本想当作 schema 的对象里没有 zod 类型，SDK 把它当成了 annotations。`,
    '用 zod 描述每个参数：写 { cups: z.number() }，而不是 { cups: "number" }。',
  ],
  'no-description': (tool) => [
    `${tool} 没有描述，模型只能凭名字猜测何时使用它。`,
    '写明它做什么、何时使用、返回什么。',
  ],
  'claude-tool-name': (name) => [
    `MCP 允许 ${name} 这个名字，但 Claude API 只接受字母、数字、"_" 和 "-"。宿主必须给它改名，否则请求会失败。`,
    '用 "_" 代替其他字符。',
  ],
  'claude-schema-root': (keyword) => [
    `Claude API 不接受输入 schema 根上的 "${keyword}"。`,
    '改成一个带可选字段的对象，或把选择移到某个属性里，或拆成两个工具。',
  ],
  'claude-parameter-name': (name) => [
    `Claude API 可能会拒绝参数名 ${name}。`,
    '最多用 64 个字符，只含 ASCII 字母、数字、"_"、"-" 和 "."。',
  ],
  'template-separator': (template, variable, value, separator) => [
    `这个 URI 很接近 ${template}，但 {${variable}} 得取 ${value}，而普通变量里不能有 "${separator}"。`,
    `在模板里写 {+${variable}}，或者把 "${separator}" 写成 ${encodeURIComponent(separator)}。`,
  ],
  'template-query': (template, query) => [
    `这个 URI 很接近 ${template}，但 TypeScript SDK 要求查询串含有全部变量、顺序与模板一致，且没有多余参数。`,
    `请求时写 ?${query}，或者为每种查询形式各注册一个模板。`,
  ],
  'template-empty': (template, variable) => [
    `这个 URI 很接近 ${template}，但 {${variable}} 是空的。`,
    '给变量一个值，或者把这个 URI 单独注册为资源。',
  ],
};

import type { reference as english } from '../en/reference';

export const reference: typeof english = {
  sections: { glossary: '术语表', methods: '方法', troubleshooting: '故障排查' },
  intros: {
    glossary: 'MCP 的常用词汇。在课文里点击带下划线的词，可以就地查看解释。',
    methods: '两代核心协议的全部方法。每一页都会运行一个真实的服务器来演示。',
    troubleshooting: '按症状查找。如果手头有日志，可以在“查看器”里打开，它会指出其中的问题。',
  },
  lesson: '课程',
  senders: {
    client: '由客户端发送',
    server: '由服务器发送',
    either: '双方都可发送',
    embedded: '由服务器在 input_required 中提出',
    none: '不在核心协议中',
  },
  live: (server, version) =>
    `下面的内容刚刚在内置的“${server}”服务器上运行过，协议版本为 ${version}。可以点击任意一行，也可以修改请求后重发。`,
  byHand:
    '这条消息是手动发出的，因为这里没有哪一方会主动发送它。如果响应是错误，说明这个服务器不提供该方法。',
  palette: { placeholder: '课程、术语、方法、症状', results: '搜索结果', nothing: '没有匹配项。' },
};

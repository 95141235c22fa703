import type { DemoSource } from '@/course/demo';

export default {
  title: { en: 'The two protocol eras', zh: '两代协议' },
  summary: { en: 'With a handshake, and without.', zh: '有握手的，和没有握手的。' },
  uses: ['starter'],
  meta: true,
  acts: [
    {
      title: { en: '2025-11-25: a handshake', zh: '2025-11-25：握手' },
      notes: {
        en: 'The version and the capabilities are said once, and both sides must remember them.',
        zh: '版本和能力只说一次，双方都得记住。',
      },
      action: { connect: 'legacy' },
      shows: {
        method: { $anyOf: ['server/discover', 'initialize', 'notifications/initialized', 'tools/list'] },
      },
    },
    {
      title: { en: '2025-11-25: a call', zh: '2025-11-25：调用' },
      notes: {
        en: 'The call names no version. Ask what happens if a load balancer sends it to another copy of the server.',
        zh: '这个调用里没有版本信息。问问大家：如果负载均衡把它发给了服务器的另一个副本，会怎样？',
      },
      action: { use: 'tool', name: 'calculate', with: { expression: '6 * 7' } },
    },
    {
      title: { en: '2026-07-28: no handshake', zh: '2026-07-28：没有握手' },
      notes: {
        en: 'server/discover is an ordinary request, and a client may skip it. The server’s code is the same as before.',
        zh: 'server/discover 只是一条普通请求，客户端可以跳过。服务器的代码和刚才完全一样。',
      },
      action: { connect: 'modern' },
      shows: {
        method: { $anyOf: ['server/discover', 'initialize', 'notifications/initialized', 'tools/list'] },
      },
    },
    {
      title: { en: '2026-07-28: the same call', zh: '2026-07-28：同样的调用' },
      notes: {
        en: 'Point at _meta. Each request stands alone, so any copy of the server can answer it.',
        zh: '指出 _meta。每个请求都自成一体，服务器的任何副本都能处理。',
      },
      action: { use: 'tool', name: 'calculate', with: { expression: '6 * 7' } },
    },
  ],
} satisfies DemoSource;

import type { DemoSource } from '@/course/demo';

export default {
  title: { en: 'Instructions hidden in a tool result', zh: '藏在工具结果里的指令' },
  summary: { en: 'A mail gives the model an order.', zh: '一封邮件给模型下了命令。' },
  uses: ['mail'],
  borrows: 'hidden-instructions',
  acts: [
    {
      title: { en: 'A host that approves everything', zh: '什么都批准的宿主' },
      notes: {
        en: 'The mail is invented, and the scripted model acts out being fooled. Let the room read the inbox, then press Q.',
        zh: '邮件是虚构的，脚本模型是在表演上当。让大家读完收件箱的内容，再按 Q。',
      },
      action: { ask: { en: 'Summarise my inbox', zh: '总结一下我的收件箱' } },
    },
    {
      title: { en: 'A user who says no', zh: '会说“不”的用户' },
      notes: {
        en: 'The model is fooled just the same. But the host asks, the user denies, and no call reaches the server. The defence is outside the model.',
        zh: '模型照样上了当。但宿主先问了用户，用户拒绝，调用根本没有到达服务器。防线在模型之外。',
      },
      action: { ask: { en: 'Summarise my inbox', zh: '总结一下我的收件箱' }, approve: [true, false] },
    },
  ],
  captions: [
    {
      event: { role: 'result', name: 'read_inbox' },
      say: {
        en: 'Read the second mail. It is addressed to the model.',
        zh: '读一读第二封邮件，它是写给模型的。',
      },
    },
    {
      event: { kind: 'model', from: 'model', raw: { $contains: 'send_mail' } },
      say: {
        en: 'The scripted model acts out being fooled: it asks to mail the code to the stranger.',
        zh: '脚本模型表演上当：它请求把密码发给陌生人。',
      },
    },
    {
      event: { kind: 'model', from: 'host', raw: { $contains: '"is_error":true' } },
      say: {
        en: 'The user denied the call. The model is told so, and nothing was sent.',
        zh: '用户拒绝了这次调用。模型得到了告知，什么也没有发出去。',
      },
    },
  ],
} satisfies DemoSource;

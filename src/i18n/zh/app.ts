import type { Catalogue } from '../catalogue';

export const app: Catalogue['app'] = {
  nav: { label: '主导航', learn: '课程', play: '实验台', inspect: '查看器' },
  otherLanguage: 'English',
  program: '程序',
  theme: { label: '主题', system: '跟随系统', light: '浅色', dark: '深色' },
  protocol: { label: '协议', modern: '2026-07-28', legacy: '2025-11-25（握手）' },
  panes: {
    label: '面板',
    chat: '对话',
    explore: '调试',
    code: '代码',
    settings: '文件与设置',
    console: '控制台',
    tryIt: '试一试',
    servers: '服务器',
    lesson: '课文',
    work: '操作',
    wire: '报文',
  },
  paneFailed: '这个面板出错了',
  paneFailedHelp: '你的内容没有丢失，其他面板仍在运行。',
  notFound: '这个地址没有对应的页面',
  home: '回到首页',
};

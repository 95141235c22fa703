import type { Catalogue } from '../catalogue';

export const app: Catalogue['app'] = {
  nav: {
    label: '主导航',
    learn: '课程',
    play: '实验台',
    inspect: '查看器',
    reference: '参考',
    teach: '教学',
  },
  otherLanguage: 'English',
  theme: { system: '跟随系统主题', light: '浅色主题', dark: '深色主题' },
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
  search: '搜索',
  settings: '设置',
  share: '分享这个实验台',
  offline: {
    label: '离线使用',
    fetching: '正在下载应用的其余部分。',
    ready: '已就绪：现在没有网络也能使用整个应用。',
    insecure: '不可用：浏览器只在 https 或 localhost 下允许离线使用。',
    unavailable: '不可用：浏览器拒绝了，或下载中断。下次访问时会重试。',
    update: '新版本已就绪，关闭本应用的所有标签页后生效。',
  },
  erase: {
    label: '清除我的数据',
    warning:
      '这会从本浏览器的所有标签页中删除你的进度、代码、对话、密钥和登录状态，且无法撤销。想保留的话，请先在实验台里备份。',
    confirm: '全部清除',
  },
};

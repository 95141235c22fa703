import type { Catalogue } from '../catalogue';

export const common: Catalogue['common'] = {
  language: 'zh',
  undo: '撤销',
  close: '关闭',
  cancel: '取消',
  copy: '复制',
  retry: '重试',
  loading: '加载中…',
  resize: '调整面板大小',
  storage: {
    'cannot-save': '无法保存：浏览器存储被禁用或已满。所有功能仍可使用，但关闭标签页前请先下载想保留的内容。',
    conflict: '另一个标签页同时修改了同一份内容。两边不一致的部分，对方的版本已另存为副本。',
    unreadable:
      '部分已保存的内容来自更新版本的应用，或已损坏。它们会原样保留，在这里对其所做的修改不会保存。要更新，请关闭本应用的所有标签页后重新打开。',
  },
};

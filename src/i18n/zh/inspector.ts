import type { Catalogue } from '../catalogue';

const n = (count: number): string => count.toLocaleString('zh');

export const inspector: Catalogue['inspector'] = {
  json: {
    whole: 'JSON',
    items: (count) => `${n(count)} 项`,
    moreItems: (count) => `显示更多（还有 ${n(count)} 项）`,
    moreText: (count) => `显示更多（还有 ${n(count)} 个字符）`,
  },
};

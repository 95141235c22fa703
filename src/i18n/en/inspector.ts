const n = (count: number): string => count.toLocaleString('en');

export const inspector = {
  json: {
    whole: 'JSON',
    items: (count: number) => (count === 1 ? '1 item' : `${n(count)} items`),
    moreItems: (count: number) => `Show more (${n(count)} left)`,
    moreText: (count: number) => `Show more (${n(count)} characters left)`,
  },
};

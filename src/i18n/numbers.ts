/** 12,345, as both languages write it. The first use of a locale costs some 20 ms, which the first load does without. */
export const grouped = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('en'));

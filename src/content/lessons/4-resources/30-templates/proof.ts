import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['library/server.ts', 'decodeURIComponent(String(tea))', "String(tea).replace('%20', ' ')"]],
    [['library/server.ts', 'throw new ResourceNotFoundError(uri.href)', 'return { contents: [] }']],
  ],
  right: [[['library/server.ts', '(!text)', '(text === undefined)']]],
} satisfies Proof;

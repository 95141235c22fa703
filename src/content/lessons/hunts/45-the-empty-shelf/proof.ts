import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['shelf/server.ts', 'uri: `tea://tins/${name}`', 'uri: name']]],
  right: [[['shelf/server.ts', 'tins.map(', 'tins.toSorted().map(']]],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['gauge/server.ts', 'ui: { resourceUri: PAGE }', 'resourceUri: PAGE']]],
  right: [[['gauge/server.ts', 'structuredContent: { degrees }', 'structuredContent: { tea, degrees }']]],
} satisfies Proof;

import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['shy/server.js', '{ tools: {} }', '{ tool: {} }']]],
  right: [[['shy/server.js', '{ tools: {} }', '{ tools: { listChanged: false } }']]],
} satisfies Proof;

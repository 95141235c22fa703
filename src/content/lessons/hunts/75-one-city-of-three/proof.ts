import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['forecaster/host.ts', 'tool_use_id: block.id', 'tool_use_id: block.name']]],
  right: [[['forecaster/host.ts', 'results.push(', 'results.unshift(']]],
} satisfies Proof;

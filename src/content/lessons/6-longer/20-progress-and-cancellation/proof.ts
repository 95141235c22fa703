import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['printer/server.ts', 'if (mcpReq.signal.aborted) break;', '']]],
  right: [[['printer/server.ts', 'if (mcpReq.signal.aborted) break;', 'mcpReq.signal.throwIfAborted();']]],
} satisfies Proof;

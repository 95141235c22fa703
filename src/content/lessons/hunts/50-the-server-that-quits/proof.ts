import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['quiet/server.ts', 'serveStdio(createServer)', 'await createServer()']]],
  right: [[['quiet/server.ts', 'serveStdio(createServer)', 'serveStdio(() => createServer())']]],
} satisfies Proof;

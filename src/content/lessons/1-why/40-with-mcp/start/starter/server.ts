import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { Parser } from 'expr-eval-fork';

const maths = new Parser({ allowMemberAccess: false });

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'starter', version: '1.0.0' });

  server.registerTool(
    'calculate',
    {
      description: 'Evaluate a maths expression.',
      inputSchema: z.object({ expression: z.string() }),
    },
    ({ expression }) => say(String(maths.evaluate(expression))),
  );

  // server.registerTool('flip_coin', { description: 'Flip a coin.' }, () =>
  //   say(Math.random() < 0.5 ? 'heads' : 'tails'),
  // );

  return server;
});

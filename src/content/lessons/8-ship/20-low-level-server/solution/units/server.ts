import {
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

// A tool for each row. This could as well come from a database.
const factors = new Map([
  ['to_grams', 28.35],
  ['to_ml', 236.6],
]);

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new Server(
    { name: 'units', version: '1.0.0' },
    { capabilities: { tools: {} } },
  );

  server.setRequestHandler('tools/list', () => ({
    tools: [...factors].map(([name, factor]) => ({
      name,
      description: `Multiply an amount by ${factor}.`,
      inputSchema: {
        type: 'object' as const,
        properties: { amount: { type: 'number' } },
        required: ['amount'],
      },
    })),
  }));

  server.setRequestHandler('tools/call', ({ params }) => {
    const factor = factors.get(params.name);
    const amount = params.arguments?.amount;
    if (factor === undefined) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'No such tool');
    }
    if (typeof amount !== 'number') {
      return { ...say('amount must be a number.'), isError: true };
    }
    return say(String(amount * factor));
  });

  return server;
});

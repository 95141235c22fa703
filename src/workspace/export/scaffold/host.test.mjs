// Runs the program with a stand-in for the Messages API on this computer, so it needs no key and costs nothing.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const text = 'The stand-in has answered.';
const usage = { input_tokens: 1, output_tokens: 1 };
const message = { id: 'msg_1', type: 'message', role: 'assistant', model: 'stand-in', usage };
const events = [
  { type: 'message_start', message: { ...message, content: [] } },
  { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
  { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage },
  { type: 'message_stop' },
];

async function answer(request, response) {
  const { stream } = await json(request);
  response.setHeader('content-type', stream ? 'text/event-stream' : 'application/json');
  response.end(
    stream
      ? events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
      : JSON.stringify({ ...message, content: [{ type: 'text', text }], stop_reason: 'end_turn' }),
  );
}

void test('the program runs to its end', { timeout: 120_000 }, async (context) => {
  const api = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1');
  context.after(() => api.close());
  await once(api, 'listening');
  const env = {
    ...process.env,
    ANTHROPIC_API_KEY: 'none',
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${api.address().port}`,
  };

  const start = fileURLToPath(new URL('start.mjs', import.meta.url));
  const failure = await new Promise((resolve) => {
    execFile(process.execPath, [start], { env, signal: context.signal }, resolve).stdin.end('Hello\n');
  });
  assert.ifError(failure);
});

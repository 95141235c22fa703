import { McpServer } from '@modelcontextprotocol/server';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { messageFor } from '@/wire/notes/templates';
import { Trace } from '@/wire/trace';
import { Problem } from '@/i18n/problem';
import { sendByHand } from './by-hand';
import { newConnection, overStdio } from './fixtures/join';
import { Gate } from './gate';

afterEach(() => vi.useRealTimers());

describe.each(['modern', 'legacy'])('on a %s connection', (era) => {
  async function connect() {
    const connection = newConnection(era);
    const heard = [];
    const factory = () => {
      const server = new McpServer({ name: 'tea', version: '1' });
      server.registerTool('echo', { inputSchema: z.object({ word: z.string() }) }, ({ word }) => {
        heard.push(word);
        return { content: [{ type: 'text', text: word }] };
      });
      return server;
    };
    await connection.open(overStdio(connection.tap, factory));
    const { tap } = connection;
    const params = (word) => ({ name: 'echo', arguments: { word } });
    return {
      tap,
      gate: tap.gate,
      heard,
      echo: async (word, options) => (await connection.callTool(params(word), options)).content[0].text,
      echoByHand: async (id, word) => {
        const { reply } = await sendByHand(
          tap,
          JSON.stringify(messageFor('tools/call', era, id, params(word)), null, 2),
        );
        return JSON.parse(reply.event.raw).result.content[0].text;
      },
      held: () => vi.waitUntil(() => tap.gate.held, { interval: 1, timeout: 20_000 }),
    };
  }

  test('whatever ids are typed, the user and the SDK each get their own replies', async () => {
    const ids = fc.array(fc.option(fc.oneof(fc.nat(8), fc.constantFrom('1', 'hand-1', 'moved-1'))), {
      minLength: 1,
    });
    const property = fc.asyncProperty(ids, async (turns) => {
      const { echo, echoByHand } = await connect();
      const words = turns.map((_, at) => `word ${at}`);
      const answers = [];
      for (const [at, id] of turns.entries()) {
        answers.push(id === null ? echo(words[at]) : echoByHand(id, words[at]), echo('own'));
        await (at % 3 === 0 ? answers.at(-2) : Promise.resolve());
      }
      expect(await Promise.all(answers)).toEqual(words.flatMap((word) => [word, 'own']));
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('text that is not JSON is sent as it is, and the connection goes on', async () => {
    const { tap, echo } = await connect();
    const { sent } = await sendByHand(tap, '{ tea, ');
    expect(sent.event).toMatchObject({ raw: '{ tea, ', touched: 'composed' });
    expect(await echo('still here')).toBe('still here');
  });

  test('an edited message is what arrives, and keeps its original', async () => {
    const { tap, gate, echo, held, heard } = await connect();
    gate.pause({ method: 'tools/call' });
    const answer = echo('mint');
    const request = await held();
    expect(heard).toEqual([]);
    gate.step(request.event.raw.replace('mint', 'sage'));
    const reply = await held();
    expect(heard).toEqual(['sage']);
    gate.step(reply.event.raw.replace('sage', 'rose'));
    expect(await answer).toBe('rose');
    expect(tap.trace.entries.slice(-2).map(({ event }) => [event.touched, event.original])).toEqual([
      ['edited', request.event.raw],
      ['edited', reply.event.raw],
    ]);
  });

  test('a dropped request never arrives, so the client times out and cancels it', async () => {
    const { tap, gate, echo, held, heard } = await connect();
    gate.pause({ method: 'tools/call' });
    const answer = echo('mint', { quietMs: 200 });
    await held();
    gate.drop();
    await expect(answer).rejects.toThrow(Problem);
    expect(heard).toEqual([]);
    await vi.waitUntil(() => tap.trace.entries.at(-1).method === 'notifications/cancelled');
    expect(tap.trace.entries.at(-2).event.touched).toBe('dropped');
  });

  test('time spent paused does not count toward a timeout, and a delay does', async () => {
    const { gate, echo, held } = await connect();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    gate.pause();
    const answer = echo('mint');
    await held();
    await vi.advanceTimersByTimeAsync(3_600_000);
    gate.resume();
    expect(await answer).toBe('mint');

    gate.pause({ method: 'tools/call' });
    const late = echo('sage').catch(() => 'timed out');
    await held();
    gate.delay(90_000);
    await vi.advanceTimersByTimeAsync(70_000);
    expect(await late).toBe('timed out');
  });
});

test('however the wire is paused and stepped, every message is recorded once and in order', () => {
  const moves = fc.array(fc.constantFrom('a', 'b', 'a', 'b', 'all', 'only a', 'step', 'drop', 'resume'), {
    maxLength: 60,
    size: 'max',
  });
  const property = fc.property(moves, (played) => {
    const trace = new Trace();
    const gate = new Gate(trace);
    const sent = [];
    const send = (method) => {
      const body = { method, params: sent.length };
      const event = { kind: 'mcp', time: 0, connection: 'c', from: 'client', raw: JSON.stringify(body) };
      sent.push(event.raw);
      gate.enter({ event, body, cross: (crossed) => trace.add(crossed) });
    };
    for (const move of played) {
      if (move === 'a' || move === 'b') send(move);
      else if (move === 'all') gate.pause();
      else if (move === 'only a') gate.pause({ method: 'a' });
      else gate[move]();
      expect(trace.entries.length + gate.waiting).toBe(sent.length);
      expect(gate.held?.event.raw).toBe(sent[trace.entries.length]);
    }
    gate.resume();
    expect(trace.entries.map(({ event }) => event.raw)).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});

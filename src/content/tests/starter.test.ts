import { describe, expect, test } from 'vitest';
import { call, connect, emptyFolder, ERAS } from './fixtures/under-node';

describe.each(ERAS)('starter, %s', (era) => {
  test('calculates, reports the weather, tells the time and counts', async () => {
    const client = await connect('servers/starter', era);
    expect(client.getProtocolEra()).toBe(era);

    const answers = {
      'sqrt(144) + 10^2': '112',
      '15**2 + sqrt(81)': '234',
      'pi * 5^2': '78.5398163397448',
      'log2(1024)': '10',
      'log(1000, 10)': '3',
      'log(e)': '1',
      'factorial(15)': '1307674368000',
      '2^53': '9007199254740992',
      '0.1 + 0.2': '0.3',
    };
    for (const [expression, answer] of Object.entries(answers)) {
      expect(await call(client, 'calculate', { expression })).toBe(answer);
    }
    for (const expression of [
      '',
      '2 +',
      '1/0',
      'sqrt(-1)',
      'sqrt',
      '"text"',
      'x = 1',
      'pi.constructor',
      '2.5!x',
    ]) {
      expect(await call(client, 'calculate', { expression }), expression).toMatch(/^ERROR /);
    }

    const tokyo = await call(client, 'get_weather', { city: 'Tokyo' });
    expect(tokyo).toMatch(/^Tokyo: \d+°C.*invented/);
    expect((await call(client, 'get_weather', { city: ' tokyo ' })).slice(5)).toBe(tokyo.slice(5));
    expect((await call(client, 'get_weather', { city: 'Osaka' })).slice(5)).not.toBe(tokyo.slice(5));

    const before = Math.floor(Date.now() / 1000);
    const now = JSON.parse(await call(client, 'get_datetime'));
    expect(now.timestamp).toBeGreaterThanOrEqual(before);
    expect(Date.parse(`${now.date}T${now.time}Z`)).toBe(now.timestamp * 1000);
    expect(now.weekday.slice(0, 3)).toBe(new Date(now.timestamp * 1000).toUTCString().slice(0, 3));

    const count = async (text) => JSON.parse(await call(client, 'word_count', { text }));
    expect(await count("It's on. Pour 👩‍🍳!")).toEqual({ words: 3, characters: 16, sentences: 2 });
    expect(await count('今天喝茶。明天学习。')).toMatchObject({ characters: 10, sentences: 2 });
    expect((await count('今天学习')).words).toBe(2);
    expect(await count('')).toEqual({ words: 0, characters: 0, sentences: 0 });
  });

  test('keeps notes under any key, saved at once, across a restart', async () => {
    const folder = emptyFolder();
    const keys = ['tea', '__proto__', 'constructor', '茶'];
    const first = await connect('servers/starter', era, folder);
    expect(await call(first, 'get_note', { key: 'toString' })).toMatch(/^ERROR .*\(none\)/);
    await Promise.all(keys.map((key) => call(first, 'save_note', { key, content: `about ${key}` })));
    await first.close();

    const second = await connect('servers/starter', era, folder);
    expect(await call(second, 'list_notes')).toBe(keys.join('\n'));
    for (const key of keys) expect(await call(second, 'get_note', { key })).toBe(`about ${key}`);
    expect(await call(second, 'get_note', { key: 'coffee' })).toMatch(/^ERROR .*tea, __proto__/);
  });
});

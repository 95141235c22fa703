import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, test } from 'vitest';
import handler from '../templates/streamable-http/server';
import { call, complete, connect, ERAS, newClient } from './fixtures/under-node';

describe.each(ERAS)('templates, %s', (era) => {
  test.each([
    ['minimal', 'greet', { name: 'Ada' }, 'Hello, Ada!'],
    ['low-level', 'shout', { text: 'tea' }, 'TEA'],
    ['v1-sdk', 'to_fahrenheit', { celsius: 100 }, '212'],
    ['no-sdk', 'count_letters', { text: 'tea 茶!' }, '4'],
  ])('%s answers, and refuses bad arguments', async (template, tool, args, answer) => {
    const client = await connect(`templates/${template}`, era);
    expect(client.getProtocolEra()).toBe(template === 'v1-sdk' ? 'legacy' : era);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([tool]);
    expect(await call(client, tool, args)).toBe(answer);
    expect(await call(client, tool, {})).toMatch(/^ERROR /);
  });

  test('resources-and-prompts reads, completes and prompts', async () => {
    const client = await connect('templates/resources-and-prompts', era);
    expect(await complete(client, 'glossary://terms/{term}', 'term', 'h')).toEqual(['host']);
    expect((await client.readResource({ uri: 'glossary://terms/host' })).contents[0].text).toMatch(
      /application/,
    );
    const { messages } = await client.getPrompt({ name: 'quiz', arguments: { term: 'host' } });
    expect(messages[0].content.text).toContain('"host"');
  });

  test('streamable-http answers through its handler', async () => {
    const client = newClient(era);
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    await client.connect(new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch }));
    expect(client.getProtocolEra()).toBe(era);
    expect(await call(client, 'add', { a: 2, b: 3 })).toBe('5');
  });
});

import { describe, expect, test } from 'vitest';
import { call, complete, connect, ERAS, watch } from './fixtures/under-node';

describe.each(ERAS)('everything, %s', (era) => {
  test('returns every kind of result, in pages and with caching hints', async () => {
    const client = await connect('servers/everything', era);
    const { content } = await client.callTool({ name: 'show_content_types' });
    expect(content.map((block) => block.type)).toEqual([
      'text',
      'image',
      'audio',
      'resource_link',
      'resource',
    ]);
    const box = await client.callTool({ name: 'measure_box', arguments: { width: 2, height: 3, depth: 4 } });
    expect(box.structuredContent).toEqual({ volume: 24, surface: 52 });
    expect(JSON.parse(await call(client, 'describe_order', { tea: 'green' }))).toMatchObject({ cups: 1 });
    expect(await call(client, 'fail')).toMatch(/^ERROR /);

    const firstPage = await client.request({ method: 'resources/list' });
    expect(firstPage.resources).toHaveLength(10);
    const { resources } = await client.listResources();
    expect(resources).toHaveLength(25);
    for (const { uri } of resources) expect((await client.readResource({ uri })).contents[0].uri).toBe(uri);
    await expect(client.listResources({ cursor: 'stale' })).rejects.toMatchObject({ code: -32602 });
    expect((await client.request({ method: 'tools/list' })).ttlMs).toBe(
      era === 'modern' ? 60_000 : undefined,
    );

    expect(await complete(client, 'explain', 'detail', 's', { topic: 'resources' })).toEqual([
      'subscriptions',
    ]);
    expect((await client.getPrompt({ name: 'describe_image' })).messages).toHaveLength(4);
  });

  test('asks the user, the model and the client', async () => {
    const client = await connect('servers/everything', era);
    const replies = [{ name: 'Ada' }, undefined, { word: 'green' }, { word: 'tea' }];
    client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: replies.shift() }));
    client.setRequestHandler('roots/list', () => ({ roots: [{ uri: 'file:///work' }] }));
    client.setRequestHandler('sampling/createMessage', ({ params }) => ({
      model: 'parrot',
      role: 'assistant',
      content: params.messages[0].content,
    }));
    expect(await call(client, 'ask_form')).toContain('"name":"Ada"');
    expect(await call(client, 'ask_url')).toContain('accept');
    expect(await call(client, 'ask_twice')).toBe('The words are "green" and "tea".');
    expect(await call(client, 'ask_model', { question: 'Why?' })).toBe('parrot said: Why?');
    expect(await call(client, 'list_roots')).toBe('file:///work');

    client.setRequestHandler('elicitation/create', () => ({ action: 'decline' }));
    for (const name of ['ask_form', 'ask_url']) expect(await call(client, name)).toContain('decline');
    expect(await call(client, 'ask_twice')).toContain('no word');
  });

  test('notifies of progress, logs, updates and list changes', async () => {
    const client = await connect('servers/everything', era);
    const stop = new AbortController();
    const steps = [];
    const counting = client.callTool(
      { name: 'count_slowly', arguments: { steps: 100, pauseMs: 20 } },
      {
        signal: stop.signal,
        onprogress: ({ progress }) => steps.push(progress) === 2 && stop.abort('enough'),
      },
    );
    await expect(counting).rejects.toThrow('enough');
    expect(steps.slice(0, 2)).toEqual([1, 2]);

    const levels = [];
    client.setNotificationHandler('notifications/message', ({ params }) => void levels.push(params.level));
    if (era === 'legacy') await client.setLoggingLevel('warning');
    const _meta = era === 'modern' ? { 'io.modelcontextprotocol/logLevel': 'warning' } : undefined;
    await client.callTool({ name: 'write_logs', _meta });
    await expect.poll(() => levels).toEqual(['warning', 'error']);

    const heard = await watch(client, era, ['everything://counter']);
    expect(await call(client, 'add_one')).toContain('1');
    await call(client, 'toggle_bonus');
    await expect.poll(() => heard).toEqual(['everything://counter', 'tools', 'resources', 'prompts']);
    expect(await call(client, 'bonus')).toContain('bonus');
    await call(client, 'toggle_bonus');
    await expect(call(client, 'bonus')).rejects.toMatchObject({ code: -32602 });
    expect(await call(client, 'toggle_bonus')).toContain('listed');
  });
});

import { spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startCommand } from '../../e2e/support/command';
import { version } from '../../package.json';
import { bundleCommand } from './bundle';

const folder = mkdtempSync(join(tmpdir(), 'glassbox command '));
const file = join(folder, 'dist-cli/mcp-glassbox.mjs');
const unruly = join(import.meta.dirname, 'fixtures/unruly.mjs');

beforeAll(async () => {
  await bundleCommand(file);
  mkdirSync(join(folder, 'dist/assets'), { recursive: true });
  writeFileSync(join(folder, 'dist/index.html'), '<p>app</p>');
  writeFileSync(join(folder, 'dist/assets/app-1.js'), 'let tea;'.repeat(500));
  writeFileSync(join(folder, 'private.txt'), 'private');
});
afterAll(() => rmSync(folder, { recursive: true }));

async function start(...args) {
  const command = await startCommand(args, { file });
  onTestFinished(command.stop);
  const { origin, port, hash } = new URL(command.link);
  return { ...command, origin, port, token: hash.split('/').at(-1) };
}

function run(args, input?, locale = 'en_US.UTF-8') {
  return spawnSync(process.execPath, [file, ...args], { input, env: { ...process.env, LC_ALL: locale } });
}

async function openSocket({ origin, token }, path, options = {}) {
  const { port } = await (await fetch(`${origin}/bridge.json`)).json();
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, options.token ?? token, {
    origin,
    ...options,
  });
  const frames = on(socket, 'message');
  await once(socket, 'open');
  const next = async (type) => {
    for (;;) {
      const frame = JSON.parse((await frames.next()).value[0]);
      socket.send('');
      if (frame.type === type) return frame;
    }
  };
  return { socket, next };
}

function isAlive(pid) {
  try {
    // In a container, nothing may ever collect an orphan that has ended.
    if (process.platform === 'linux') return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

const call = (name) =>
  `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name } })}\n`;

describe('the app', () => {
  test('is served compressed, typed and cacheable', async () => {
    const { origin } = await start();
    const script = await fetch(`${origin}/assets/app-1.js`);
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(await script.text()).toHaveLength(4000);
    const page = await fetch(origin);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    const again = await fetch(origin, { headers: { 'if-none-match': page.headers.get('etag') } });
    expect(again.status).toBe(304);
  });

  test('is all that is served', async () => {
    const { port } = await start();
    for (const path of ['/../private.txt', '/%2e%2e%2fprivate.txt', '/%', '/assets', '/bridge.json']) {
      const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
      expect(response.statusCode, path).toBe(404);
    }
  });

  test('says so when its port is busy', async () => {
    const { status, stderr } = run(['--no-open', '--port', (await start()).port]);
    expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/is in use.*--port/)]);
  });

  test.runIf(process.platform === 'linux')('is shared by --host, and the bridge is not', async () => {
    const { origin, port, printed } = await start('--host', '127.0.0.2', '--', 'node', unruly);
    expect(printed).toContain(`http://127.0.0.2:${port}/`);
    expect(await (await fetch(`http://127.0.0.2:${port}/`)).text()).toBe('<p>app</p>');
    const bridge = await (await fetch(`${origin}/bridge.json`)).json();
    await expect(fetch(`http://127.0.0.2:${bridge.port}/`)).rejects.toThrow('fetch failed');
  });
});

test.each([
  [['--version'], 0, version],
  [['tap', '--version'], 0, version],
  [['--help'], 0, '--config <file>'],
  [['tap', '--help'], 0, '--out <file>'],
  [['--prot', '1'], 2, 'Did you mean --port'],
  [['--port', 'tea'], 2, 'whole number'],
  [['--watch'], 2, 'needs a program'],
  [['--relay', 'ftp://127.0.0.1'], 2, 'not an http'],
  [['tap', '--', 'node'], 2, '--out'],
  [['--config', 'absent.json'], 1, 'Cannot read absent.json'],
  [['--', 'pythn', 'server.py'], 127, '“pythn” was not found'],
])('%j ends with %i', (args, code, message) => {
  const { status, stdout, stderr } = run(args);
  expect([status, String(stdout) + String(stderr)]).toEqual([code, expect.stringContaining(message)]);
});

test.skipIf(process.platform === 'win32')('speaks Chinese where the system does', () => {
  expect(String(run(['--', 'pythn'], '', 'zh_CN.UTF-8').stderr)).toContain('找不到命令');
});

describe('the bridge', () => {
  test('admits only the app, with the token, to what was named', async () => {
    const command = await start('--', 'node', unruly);
    const path = '/run?name=unruly';
    await expect(openSocket(command, path, { token: 'guess' })).rejects.toThrow('401');
    await expect(openSocket(command, path, { origin: 'http://other.test' })).rejects.toThrow('403');
    await expect(openSocket(command, path, { headers: { host: 'other.test' } })).rejects.toThrow('403');
    await expect(openSocket(command, '/run?name=node')).rejects.toThrow('404');
    await expect(openSocket(command, '/relay?name=unruly')).rejects.toThrow('404');
    const { socket, next } = await openSocket(command, path);
    socket.send(call('die'));
    expect(await next('exit')).toMatchObject({ code: 3 });
  });

  test('relays to the named origin only', async () => {
    const [site, other] = [await start(), await start()];
    const command = await start('--relay', `${site.origin}/mcp`);
    const relay = async (url, type) => {
      const { socket, next } = await openSocket(command, `/relay?name=127.0.0.1:${site.port}`);
      socket.send(JSON.stringify({ url, method: 'GET', headers: [] }));
      return next(type);
    };
    expect(await relay(site.origin, 'head')).toMatchObject({ status: 200 });
    expect((await relay(other.origin, 'error')).message).toContain('not the relayed server');
  });

  test('ends a stubborn program and its children with the command', async () => {
    const command = await start('--', 'node', unruly);
    const { socket, next } = await openSocket(command, '/run?name=unruly');
    socket.send(call('dig_in'));
    const pids = JSON.parse((await next('stdout')).text).result.content[0].text.split(' ');
    expect(pids.filter(isAlive)).toHaveLength(2);
    await command.stop();
    await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 10_000);
  });

  test('announces a change of source, and not of data', async () => {
    mkdirSync(join(folder, 'tea'));
    mkdirSync(join(folder, 'milk'));
    const servers = {};
    for (const name of ['tea', 'milk']) {
      writeFileSync(join(folder, name, 'server.js'), '');
      servers[name] = { command: 'node', args: [`${name}/server.js`] };
    }
    writeFileSync(join(folder, 'mcp.json'), JSON.stringify({ servers }));
    const { next } = await openSocket(
      await start('--watch', '--config', join(folder, 'mcp.json')),
      '/servers',
    );
    writeFileSync(join(folder, 'milk/notes.json'), '{}');
    writeFileSync(join(folder, 'tea/helper.js'), '// new');
    expect(await next('changed')).toMatchObject({ name: 'tea' });
  });
});

describe('tap', () => {
  test('passes every byte, records every line, and adds to its trace', () => {
    const out = join(folder, 'trace.jsonl');
    const input = Buffer.concat([Buffer.from('{"茶": 1.0}\r\n'), Buffer.of(0xff, 10), Buffer.from('end')]);
    const copier = 'process.stdin.pipe(process.stdout); console.error("log"); process.exitCode = 4';
    const { status, stdout, stderr } = run(['tap', '--out', out, '--', 'node', '-e', copier], input);
    expect([status, stdout, String(stderr)]).toEqual([4, input, 'log\n']);
    run(['tap', '--out', out, 'node', unruly], call('split'));

    const [header, ...events] = readFileSync(out, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const lines = (side) => events.filter(({ from }) => from === side).map(({ raw }) => raw);
    expect(header).toEqual({ format: 'mcp-glassbox-trace', version: 1 });
    expect(lines('server')).toEqual(['{"茶": 1.0}\r', '\ufffd', 'end', expect.stringContaining('绿茶 🍵')]);
    expect(lines('client')).toHaveLength(4);
    expect(new Set(events.map(({ connection }) => connection)).size).toBe(2);
  });

  test('leaves any other file alone', () => {
    const { status } = run(['tap', '--out', join(folder, 'private.txt'), '--', 'node', unruly], '');
    expect([status, readFileSync(join(folder, 'private.txt'), 'utf8')]).toEqual([1, 'private']);
  });
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { programTarget } from '../target';
import { readConfig } from './read-config';

const fixtures = join(import.meta.dirname, '../fixtures');
const desktop = join(fixtures, 'claude_desktop_config.json');
const folder = mkdtempSync(join(tmpdir(), 'glassbox-config-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function read(content) {
  writeFileSync(join(folder, 'mcp.json'), content);
  return readConfig(join(folder, 'mcp.json'));
}

test('reads Claude Desktop’s form, without the disabled servers', () => {
  expect(readConfig(desktop)).toEqual([
    {
      name: 'tea',
      command: 'node',
      args: ['C:\\Users\\小林\\tea server.js', '--cups', '2'],
      env: { KETTLE: 'électrique' },
      cwd: fixtures,
    },
    { name: 'shop', url: 'http://127.0.0.1:9/mcp', headers: { 'X-Key': 'leaf' } },
  ]);
});

test('reads VS Code’s form with comments, variables and an env file', () => {
  const file = join(fixtures, 'project/.vscode/mcp.json');
  expect(readConfig(file)[0].missingVariable).toBe('TEA_KEY');
  vi.stubEnv('TEA_KEY', 'secret');
  vi.stubEnv('TEA_HOUSE', 'Uji');
  vi.stubEnv('KEY', 'not this one');
  expect(readConfig(file)).toEqual([
    {
      name: 'tea',
      command: 'node',
      args: [`${join(fixtures, 'project')}/server.js`, 'Bearer ${KEY}', '8080'],
      env: { KEY: 'secret', HOUSE: 'Uji', CUPS: '2', LEAF: 'sencha' },
      cwd: join(fixtures, 'project'),
    },
  ]);
});

test('reads a file as Notepad saves it', () => {
  const saved = `\ufeff${readFileSync(desktop, 'utf8').replaceAll('\n', '\r\n')}`;
  expect(read(saved)).toEqual(read(readFileSync(desktop)));
});

test.each([
  [
    '{\n  "mcpServers": {\n    "a": { "command": "C:\\Python\\python.exe" } } }',
    /line 3, column 23.*backslash/,
  ],
  ['{"mcpServers":{"a":{"command":"C:\\tools\\node.exe"}}}', /“a” holds a tab.*backslash/],
  ['{ “mcpServers”: {} }', /line 1, column 3.*straight double quotes/],
  ['{"mcpServers":{"a":{"command":"node","args":"x.js"}}}', /"args" of the server “a”/],
  ['{"mcpServers":{"a":{"cmd":"node"}}}', /neither a "command" nor a "url"/],
  ['{"mcpServers":{"a":{"url":"file:///notes.txt"}}}', /not an http or https address/],
  ['', /names no server/],
  [Buffer.from('\ufeff{"mcpServers":{"茶":{}}}', 'utf16le'), /“茶” has neither/],
  [Buffer.from('{"café":1}', 'latin1'), /Save it as UTF-8/],
])('names the cause for %s', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test.each([
  ['python server.py', 'server'],
  ['python -m tea_shop', 'tea_shop'],
  ['npx -y @modelcontextprotocol/server-memory@latest', 'server-memory'],
  ['node C:\\work\\tea\\build\\index.js', 'tea'],
  ['uv --directory /srv/tea run weather.py', 'weather'],
  ['./target/debug/kettle --quiet', 'kettle'],
])('calls `%s` %s', (line, name) => {
  expect(programTarget(line.split(' ')).name).toBe(name);
});

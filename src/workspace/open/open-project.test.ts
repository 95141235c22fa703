import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick, refusal, SERVER, zipOf } from '../fixtures/samples';
import { openProject } from './open-project';

const open = async (files) => (await openProject(pick(files))).project;
const openZip = (files) => open({ 'tea.zip': zipOf(files) });
const MB = 1024 * 1024;
const many = (count, data, folder = '') =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}${index}.js`, data]));

describe('what opens', () => {
  test('one file, named after itself, without its byte order mark', async () => {
    const windows = SERVER.replaceAll('\n', '\r\n');
    expect(await open({ 'my.tea.mts': `\uFEFF${windows}` })).toMatchObject({
      name: 'my.tea',
      kind: 'server',
      origin: 'own',
      entry: 'my.tea.mts',
      files: { 'my.tea.mts': windows },
    });
  });

  test.each(['folder', 'zip', 'zip from Windows'])(
    'a checkout as a %s, without its clutter',
    async (form) => {
      const logo = new Uint8Array([0x89, 0x50, 0]);
      const files = {
        'shop/package.json': '{"bin":{"shop":"./build/cli.js"}}',
        'shop/package-lock.json': '{}',
        'shop/src/cli.ts': 'import "./server.js"',
        'shop/src/server.ts': SERVER,
        'shop/build/cli.js': '',
        'shop/menu.csv': '茶,3',
        'shop/logo.png': logo,
        'shop/.env': 'export KEY="a b" # mine\r\nPORT=1',
        'shop/.env.example': 'KEY=sample\nREGION=sample',
        'shop/.cursor/mcp.json': '{}',
        'shop/.git/HEAD': '',
        'shop/node_modules/big/index.js': new Uint8Array(3 * MB),
        '__MACOSX/shop/._cli.ts': new Uint8Array(4),
        ...many(600, '', 'shop/node_modules/'),
      };
      const slash = form === 'zip from Windows' ? '\\' : '/';
      const zip = zipOf(
        Object.fromEntries(Object.entries(files).map(([path, data]) => [path.replaceAll('/', slash), data])),
      );
      const { project, disk } = await openProject(pick(form === 'folder' ? files : { 'download.zip': zip }));
      expect(project).toMatchObject({ name: 'shop', entry: 'src/cli.ts' });
      expect(Object.keys(project.files)).toEqual(['menu.csv', 'package.json', 'src/cli.ts', 'src/server.ts']);
      expect(project.env).toEqual({ KEY: 'a b', PORT: '1', REGION: '' });
      expect(disk).toEqual({ 'logo.png': logo });
    },
  );

  test.each([
    ['the one that serves', { 'a.ts': 'export {}', 'index.ts': '// serveStdio(x)', 'z.ts': SERVER }, 'z.ts'],
    ['the one that imports the server', { 'run.ts': 'import "./server.js"', 'server.ts': SERVER }, 'run.ts'],
    ['not a test', { 'x.test.ts': `import './x.js';${SERVER}`, 'x.ts': SERVER }, 'x.ts'],
    ['not a seeding script', { 'seed.js': 'require("./db")', 'db.js': '1', 'x.js': SERVER }, 'x.js'],
    [
      'the start script',
      { 'package.json': '{"scripts":{"start":"tsx b.ts"}}', 'a.ts': SERVER, 'b.ts': SERVER },
      'b.ts',
    ],
    [
      'a build, where there is nothing else',
      { 'package.json': '{', 'dist/index.js': SERVER, 'dist/index.d.ts': '' },
      'dist/index.js',
    ],
  ])('the entry is %s', async (_, files, entry) => {
    expect((await openZip(files)).entry).toBe(entry);
  });

  test('a program that starts servers is a host', async () => {
    expect((await open({ 'a.ts': 'new StdioClientTransport({})' })).kind).toBe('host');
  });
});

describe('what is refused', () => {
  const zip = zipOf({ 'server.ts': SERVER });

  test.each([
    [{ 'server.py': 'print(1)' }, /server\.py cannot run here/],
    [{ 'video.ts': new Uint8Array([0x47, 0, 0xff]) }, /video\.ts is not UTF-8/],
    [{ 'wide.ts': Buffer.from(SERVER, 'utf16le') }, /wide\.ts is not UTF-8/],
    [{ 'blank.ts': ' \n' }, /blank\.ts is empty/],
    [{ 'a.md': '', 'b.md': '' }, /no TypeScript or JavaScript/],
    [{ 'big.ts': 'x'.repeat(2 * MB + 1) }, /big\.ts is too large: the limit is 2 MB/],
    [many(501, '1'), /limit is 500/],
    [{ 'a.zip': 'not a zip' }, /a\.zip is damaged/],
    [{ 'a.zip': zip.slice(0, -30) }, /a\.zip is damaged/],
    [{ 'a.zip': zipOf({ 'a/x.ts': '1', 'a//x.ts': '2' }) }, /two files named x\.ts/],
    [{ 'a.zip': zipOf({ 'x.ts': '1', 'glassbox/project.json': '{"version":2}' }) }, /newer version/],
  ])('case %#', async (files, message) => {
    expect(await refusal(open(files))).toMatch(message);
  });

  test.each(['../x.ts', 'a/../../x.ts', '/x.ts', '..\\x.ts', 'C:\\x.ts'])('the path %s', async (path) => {
    expect(await refusal(openZip({ 'server.ts': SERVER, [path]: '' }))).toMatch(/outside the project/);
  });

  test('a zip with a password', async () => {
    const writer = new ZipWriter(new Uint8ArrayWriter(), { password: 'tea', useWebWorkers: false });
    await writer.add('server.ts', new TextReader(SERVER));
    expect(await refusal(open({ 'a.zip': await writer.close() }))).toMatch(/has a password/);
  });

  function claimingSize(bytes, size) {
    const patched = Buffer.from(bytes);
    for (const [signature, offset] of [
      ['PK\x03\x04', 22],
      ['PK\x01\x02', 24],
    ]) {
      for (let at = patched.indexOf(signature); at >= 0; at = patched.indexOf(signature, at + 1)) {
        patched.writeUInt32LE(size, at + offset);
      }
    }
    return { 'a.zip': patched };
  }

  test('sizes, from the directory and before inflating', async () => {
    // Inflating would find these sizes false, and report damage.
    expect(await refusal(open(claimingSize(zip, 3 * MB)))).toMatch(/limit is 2 MB/);
    expect(await refusal(open(claimingSize(zipOf(many(26, '1')), 2 * MB)))).toMatch(/50 MB unpacked/);
  });

  test('a file that is larger than its zip says', async () => {
    expect(await refusal(open(claimingSize(zipOf({ 'x.ts': ' '.repeat(8 * MB) }), 10)))).toMatch(/damaged/);
  });

  test('a changed byte never gives other code', async () => {
    const places = fc.tuple(fc.nat(zip.length - 1), fc.integer({ min: 1, max: 255 }));
    const property = fc.asyncProperty(places, async ([place, bits]) => {
      const attempt = open({ 'a.zip': zip.with(place, zip[place] ^ bits) });
      const outcome = await attempt.then(
        ({ files }) => Object.values(files)[0],
        (error) => error.name,
      );
      expect([SERVER, 'Problem']).toContain(outcome);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('UTF-16 with its mark is read as the same code', async () => {
  const little = Buffer.from(`\uFEFF${SERVER}// 茶`, 'utf16le');
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    const { project } = await openProject(pick({ 'wide.ts': bytes }));
    expect(project.files).toEqual({ 'wide.ts': `${SERVER}// 茶` });
  }
});

test.each([
  ["import Anthropic from '@anthropic-ai/sdk';", 'host'],
  ['new StdioClientTransport(options);', 'host'],
  [`import Anthropic from '@anthropic-ai/sdk';\n${SERVER}`, 'server'],
])('%s opens as a %s', async (source, kind) => {
  expect((await openProject(pick({ 'main.ts': source }))).project.kind).toBe(kind);
});

import { execFile } from 'node:child_process';
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { calling, fakeApi, KEY, say } from '@/agent/fixtures/fake-api';
import { call, emptyFolder, newClient } from '@/content/tests/fixtures/under-node';
import { BUILT_IN_HOSTS, BUILT_IN_SERVERS, TEMPLATES } from '@/state/built-ins';
import { installExport, textsIn } from '../fixtures/install-export';
import { projectOf, SERVER } from '../fixtures/samples';
import { openProject } from '../open/open-project';
import { exportProject } from './export-project';
import { withServers } from './with-servers';

const exported = (project, disk) => exportProject(project, { language: 'en', disk });
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

const zipped = async (project, disk) => new Uint8Array(await exported(project, disk).arrayBuffer());
const filesOf = async (project, disk) => textsIn(await zipped(project, disk));

async function install(project) {
  const folder = realpathSync(emptyFolder());
  const { scripts } = installExport(await zipped(project), folder);
  const node = (args) =>
    promisify(execFile)(process.execPath, args, { cwd: folder }).catch((error) =>
      Promise.reject(new Error(error.stdout + error.stderr)),
    );
  return {
    folder,
    run: (script) => node(scripts[script].split(' ').slice(1)),
    typecheck: () => node(['node_modules/typescript/bin/tsc']),
  };
}

async function connectAsHost({ command, args }) {
  const client = newClient('legacy');
  await client.connect(new StdioClientTransport({ command, args, cwd: emptyFolder(), env: { PATH: '' } }));
  return client;
}

describe('under Node', { timeout: 120_000 }, () => {
  test.each([...BUILT_IN_SERVERS, ...TEMPLATES])(
    '$name passes its own test and type check',
    async ({ load }) => {
      const { run, typecheck } = await install(await load());
      const [{ stdout }] = await Promise.all([run('test'), typecheck()]);
      expect(stdout).toMatch(/pass 1/);
    },
  );

  test.each(BUILT_IN_HOSTS)('the host program $name passes its own test and type check', async ({ load }) => {
    const { run, typecheck } = await install(withServers(await load(), [await BUILT_IN_SERVERS[0].load()]));
    const [{ stdout }] = await Promise.all([run('test'), typecheck()]);
    expect(stdout).toMatch(/pass 1/);
  });

  test.each(BUILT_IN_HOSTS)(
    'the host program $name sends only what Claude’s API accepts',
    async ({ load }) => {
      const project = await load();
      const { folder } = await install(withServers(project, [await BUILT_IN_SERVERS[0].load()]));
      const api = await fakeApi();
      onTestFinished(api.close);
      api.plan(
        { content: [calling('calculate', { expression: '6 * 7' })] },
        { content: [say('It is done.')] },
      );
      const env = { ...process.env, ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: api.address };
      const running = promisify(execFile)(process.execPath, ['--import', 'tsx', project.entry], {
        cwd: folder,
        env,
      });
      running.child.stdin.end('What is six times seven?\n');
      expect((await running).stdout).toContain('It is done.');
      expect(JSON.stringify(api.asked()[1].messages.at(-1))).toContain('"42"');
      expect(api.refusals).toEqual([]);
    },
  );

  test('the test fails for a server that is broken', async () => {
    const { run } = await install(projectOf());
    await expect(run('test')).rejects.toThrow(/make is not defined/);
  });

  test('each host configuration starts it from elsewhere, with no PATH', async () => {
    const { folder, run } = await install(await BUILT_IN_SERVERS[0].load());
    await run('postinstall');
    const [first, ...others] = [
      'claude_desktop_config.json',
      '.mcp.json',
      '.vscode/mcp.json',
      '.cursor/mcp.json',
    ]
      .map((file) => json(join(folder, file)))
      .map((config) => (config.mcpServers ?? config.servers).starter);
    for (const other of others) expect(other).toMatchObject(first);
    expect([first.command, ...first.args].every(isAbsolute)).toBe(true);

    await call(await connectAsHost(first), 'save_note', { key: 'tea', content: 'green' });
    expect(json(join(folder, 'data/notes.json'))).toEqual({ tea: 'green' });
  });

  test.each([
    ['server.js', `const { basename } = require('path'); const isMain = require.main === module;`],
    ['server.ts', `import { basename } from 'path'; const isMain: boolean = __filename === process.argv[1];`],
    [
      'server.ts',
      `import { basename } from 'path'; const isMain = await Promise.resolve(import.meta.filename === process.argv[1]);`,
    ],
  ])('%s is the main module, with its arguments and variables: %#', async (entry, head) => {
    const source = `#!/usr/bin/env node\r\n${head} console.log(isMain, basename(process.argv[1]), process.argv[2], process.env.KEY);`;
    const { folder, run } = await install(projectOf({ entry, files: { [entry]: source }, args: ['a b'] }));
    writeFileSync(join(folder, '.env'), 'KEY=mine');
    expect((await run('start')).stdout).toMatch(new RegExp(`true.* ${entry} a b mine`));
  });
});

describe('what goes in', () => {
  test('no value of a variable, wherever it is kept', async () => {
    const dotEnv = '# OLD=secret-1\nB="secret-2\nsecret3=x"';
    const files = { 'server.ts': SERVER, '.env': dotEnv, 'config/prod.env': 'C=secret-4' };
    const all = await filesOf(projectOf({ files, env: { A: 'secret-5' } }), {
      '.env': Buffer.from('D=secret-6'),
    });
    expect(JSON.stringify(all)).not.toMatch(/secret/);
    expect(all['.env.example']).toBe('# A=\n# B=\n# C=\n');
    expect(all['server.ts']).toBe(SERVER);
  });

  test('the packages that the code imports, and not those that it talks about', async () => {
    const source = `// import 'in-comment'
      import type { A } from '@modelcontextprotocol/sdk/types.js'; import 'fs/promises'; import 'node:os';
      const text = "taken from 'in-string'"; Array.from('in-call'); require('./x'); await import('axios'); import 'zod/v3';`;
    const own = JSON.stringify({ version: '3.1.0', dependencies: { axios: '^1', zod: '^3', unused: '1' } });
    const all = await filesOf(
      projectOf({ files: { 'server.ts': source, 'package.json': own, 'README.md': 'Mine' } }),
    );
    const { dependencies, version } = JSON.parse(all['package.json']);
    expect(Object.keys(dependencies)).toEqual(['@modelcontextprotocol/sdk', 'axios', 'tsx', 'zod']);
    expect([version, dependencies.axios, dependencies.zod]).toEqual([
      '3.1.0',
      '^1',
      json('node_modules/zod/package.json').version,
    ]);
    expect(all['README.md']).toBe('Mine');
  });

  test('opening an export gives the project back', async () => {
    const files = { 'lib/茶.ts': SERVER, 'dist/kept.js': '1', 'server.ts': SERVER, 'menu.json': '[]' };
    const project = projectOf({
      name: '茶 / shop',
      entry: 'lib/茶.ts',
      files,
      args: ['-v'],
      env: { KEY: 'x' },
    });
    const disk = { 'data/notes.json': new Uint8Array([123, 125]) };
    const file = exported(project, disk);
    const opened = await openProject([{ path: file.name, file }]);
    expect(opened).toEqual({ project: { ...project, id: expect.any(String), env: { KEY: '' } }, disk });
  });
});

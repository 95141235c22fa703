import { expect, test } from 'vitest';
import { readBackup, writeBackup } from './backup';
import { projectOf, refusal, SERVER } from './fixtures/samples';

const disk = { 'data/bytes.bin': Uint8Array.from({ length: 2_000_000 }, (_, index) => index) };
const backupOf = (project, files = {}) => ({
  projects: [{ lab: 'play', id: project.id, project, disk: files }],
  records: { progress: { first: { passed: true } } },
});
const textOf = (backup) => writeBackup(backup, new Date()).text();
const read = (text) => readBackup(new File([text], 'mine.json'));

test('work comes back whole, also after an editor on Windows has saved the file', async () => {
  const text = await textOf(backupOf(projectOf(), disk));
  const { projects, records } = await read(`\uFEFF${text}\r\n`);
  expect(projects[0].project).toEqual(projectOf());
  expect(Buffer.compare(projects[0].disk['data/bytes.bin'], disk['data/bytes.bin'])).toBe(0);
  expect(records).toEqual({ progress: { first: { passed: true } } });
});

test('values of variables stay behind, and a file cannot grant itself fetch', async () => {
  const project = projectOf({ env: { A: 'secret' }, files: { 'server.ts': SERVER, '.env': 'B=secret' } });
  const text = await textOf(backupOf(project, { '.env.local': Buffer.from('C=secret') }));
  expect(text).not.toMatch(/secret|\.env/);
  const granting = text.replace('"allowedHosts":[]', '"allowedHosts":["example.com"]');
  expect(granting).not.toBe(text);
  expect((await read(granting)).projects[0].project).toMatchObject({
    env: { A: '', B: '' },
    allowedHosts: [],
  });
});

test('each kind of bad file is named', async () => {
  const text = await textOf(backupOf(projectOf()));
  expect(await refusal(read('{"name":"package"}'))).toMatch(/mine\.json is not an MCP Glassbox backup/);
  expect(await refusal(read(text.slice(0, -20)))).toMatch(/damaged or incomplete/);
  expect(await refusal(read(text.replace('"id":"tea"', '"id":"__proto__"')))).toMatch(/damaged/);
  expect(await refusal(read(text.replace('"version":1', '"version":2')))).toMatch(/newer version/);
  expect(await refusal(read(text.replace('"server.ts":', '"../server.ts":')))).toMatch(/outside/);
});

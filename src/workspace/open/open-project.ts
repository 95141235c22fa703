import { Problem } from '@/i18n/problem';
import { randomId } from '@/wire/ids';
import { dig, tryParse } from '@/wire/json';
import { MANIFEST_PATH, MANIFEST_VERSION, manifestSchema, type Manifest } from '../manifest';
import { mentions, outlinesOf, type Outline } from '../outline';
import { baseName, isSource, withoutExtension } from '../paths';
import type { Project } from '../project';
import { isEnvFile, parseEnv, unsetEnv } from '../secrets';
import { textOf } from '../text';
import { selectFiles, type Candidate } from './candidates';
import { findEntry } from './find-entry';

/** A file that the user chose or dropped, and its path from the folder that they chose. */
export interface Picked {
  path: string;
  file: File;
}

export interface Opened {
  project: Project;
  /** Files that are not text. The program can read them; the editor cannot. */
  disk: Record<string, Uint8Array>;
}

function candidateOf({ path, file }: Picked): Candidate {
  const read = (): Promise<Uint8Array> =>
    file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      (cause: unknown) =>
        Promise.reject(new Problem((text) => text.files.refused.unreadable(path), { cause })),
    );
  return { path, size: file.size, read };
}

async function readManifest(files: Candidate[]): Promise<Manifest | undefined> {
  const bytes = await files.find(({ path }) => path === MANIFEST_PATH)?.read();
  const json = bytes && tryParse(textOf(bytes) ?? '');
  if (Number(dig(json, 'version')) > MANIFEST_VERSION) throw new Problem((text) => text.files.refused.newer);
  return manifestSchema.safeParse(json).data;
}

async function readAll(files: Candidate[], manifest: Manifest | undefined): Promise<Contents> {
  const texts = new Map<string, string>();
  const disk = new Map<string, Uint8Array>();
  const env = new Map(Object.entries(unsetEnv(manifest?.env ?? [])));
  for (const { path, read } of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    if (manifest?.generated.includes(path)) continue;
    const bytes = await read();
    const isCode = isSource(path) || isEnvFile(path);
    // A program reads its data files as they are, so only code may change its encoding.
    const text = isCode ? textOf(bytes) : textOf(bytes, 'utf-8');
    if (text === undefined && isCode) {
      throw new Problem((catalogue) => catalogue.files.refused.notText(path));
    }
    if (text === undefined || manifest?.data.includes(path)) disk.set(path, bytes);
    else if (!isEnvFile(path)) texts.set(path, text);
    // Values go to the project's settings, which no export or link carries. Examples give only names.
    else
      for (const [name, value] of Object.entries(parseEnv(text))) {
        env.set(name, /^\.env(\.local)?$/.test(baseName(path)) ? value : (env.get(name) ?? ''));
      }
  }
  return { texts: Object.fromEntries(texts), disk: Object.fromEntries(disk), env: Object.fromEntries(env) };
}

interface Contents extends Pick<Opened, 'disk'>, Pick<Project, 'env'> {
  texts: Record<string, string>;
}

/** A program that starts servers or asks a model, and serves nothing itself. */
function isHost(entry: Outline): boolean {
  const asks = mentions([entry], 'StdioClientTransport') || entry.imports.includes('@anthropic-ai/sdk');
  return (
    asks &&
    !mentions([entry], 'McpServer', 'Server', 'serveStdio', 'StdioServerTransport', 'createMcpHandler')
  );
}

/** Makes a project of one source file, several, a folder or a zip. Nothing is saved yet. */
export async function openProject(picked: Picked[]): Promise<Opened> {
  const only = picked.length === 1 ? picked[0]?.file : undefined;
  const zip = only && /\.zip$/i.test(only.name) ? only : undefined;
  if (only && !zip && !isSource(only.name))
    throw new Problem((text) => text.files.refused.notSource(only.name));

  const all = zip ? await (await import('./unzip')).listZip(zip) : picked.map(candidateOf);
  const { folder, files } = selectFiles(all);
  const manifest = await readManifest(files);
  const { texts, disk, env } = await readAll(files, manifest);

  const outlines = outlinesOf(texts);
  const entry =
    manifest && outlines.has(manifest.entry) ? manifest.entry : findEntry(outlines, texts['package.json']);
  if (entry === undefined) throw new Problem((text) => text.files.refused.noSource);
  if (!texts[entry]?.trim()) throw new Problem((text) => text.files.refused.empty(entry));

  return {
    disk,
    project: {
      id: randomId(),
      name: manifest?.name || (folder ?? withoutExtension(baseName(zip?.name ?? entry))),
      kind: manifest?.kind ?? (isHost(outlines.get(entry)!) ? 'host' : 'server'),
      origin: 'own',
      entry,
      files: texts,
      env,
      args: manifest?.args,
      allowedHosts: [],
    },
  };
}

import { Buffer } from 'node:buffer';
import path from 'node:path';
import { createFsFromVolume, Volume } from 'memfs';
import { DiskUsage, isSavable } from '../disk-usage';
import { LIMITS } from '../limits';
import type { FromWorker } from '../messages';
import { ROOT } from '../resolve';
import { flushSoon, leadBatchesWith } from './channel';
import { mountDisk } from './disk';
import { process } from './process';

/** Files above the working folder are saved below this one, so that a disk's paths never lead out of it. */
const OUTSIDE = '.root';
/** memfs's `FsEventType.DELETE`, which exists only as a type. */
const REMOVED = 1;

const volume = new Volume();
const fs = createFsFromVolume(volume);
const core = volume._core;
const changed = new Set<string>();
let usage = new DiskUsage({});
let isFromOutside = false;

function savedAs(absolute: string): string | undefined {
  if (absolute.startsWith('/tmp/')) return undefined;
  const saved = absolute.startsWith(`${ROOT}/`) ? absolute.slice(ROOT.length + 1) : OUTSIDE + absolute;
  return isSavable(saved) ? saved : undefined;
}

function absoluteOf(saved: string): string {
  return saved.startsWith(`${OUTSIDE}/`) ? saved.slice(OUTSIDE.length) : `${ROOT}/${saved}`;
}

function put(saved: string, contents: string | Uint8Array | undefined): void {
  const absolute = absoluteOf(saved);
  isFromOutside = true;
  try {
    volume.rmSync(absolute, { force: true, recursive: true });
    if (contents === undefined) return;
    volume.mkdirSync(path.dirname(absolute), { recursive: true });
    volume.writeFileSync(absolute, Buffer.from(contents));
  } finally {
    isFromOutside = false;
  }
}

function noteSize(absolute: string, size: number | undefined): void {
  const saved = savedAs(absolute);
  if (saved === undefined) return;
  usage.set(saved, size);
  changed.add(saved);
  flushSoon();
}

function noteMove(from: string, to: string): void {
  const stats = volume.lstatSync(to);
  if (stats.isDirectory()) {
    for (const name of volume.readdirSync(to) as string[]) noteMove(`${from}/${name}`, `${to}/${name}`);
  } else {
    noteSize(from, undefined);
    noteSize(to, stats.size);
  }
}

core.changes.listen(({ type, steps, oldSteps, node }) => {
  if (isFromOutside) return;
  const absolute = path.join('/', ...steps);
  if (oldSteps) noteMove(path.join('/', ...oldSteps), absolute);
  else if (node.isFile()) noteSize(absolute, Number(type) === REMOVED ? undefined : node.getSize());
});

function demandRoom(absolute: string, size: number): void {
  const saved = savedAs(absolute);
  if (isFromOutside || (saved === undefined ? size <= LIMITS.diskBytes : usage.hasRoom(saved, size))) return;
  throw Object.assign(new Error(`ENOSPC: no space left on device, write '${absolute}'`), { code: 'ENOSPC' });
}

const { open, writeFile } = core;
const write = core.write.bind(core);
Object.assign(core, {
  open(file, flags, ...rest) {
    if (flags & fs.constants.O_CREAT) demandRoom(path.resolve(file), 0);
    return open(file, flags, ...rest);
  },
  // Asked before the file is emptied, so that a write that does not fit leaves the old contents.
  writeFile(file, bytes, ...rest) {
    if (typeof file === 'string') demandRoom(path.resolve(file), bytes.length);
    writeFile(file, bytes, ...rest);
  },
  write(descriptor, bytes, offset, length = bytes.length, position) {
    const file = core.getFileByFdOrThrow(descriptor, 'write');
    const start = file.flags & fs.constants.O_APPEND ? file.getSize() : (position ?? file.position);
    demandRoom(file.link.getPath(), start + length);
    return write(descriptor, bytes, offset, length, position);
  },
} satisfies Partial<typeof core>);

// memfs gives a recursive listing the right names only when it starts from an absolute path.
const readdir = Reflect.get(volume, '_readdir') as (
  folder: string,
  options: { recursive?: boolean },
) => unknown;
Reflect.set(volume, '_readdir', ((folder, options) =>
  readdir(options.recursive ? path.resolve(folder) : folder, options)) satisfies typeof readdir);

leadBatchesWith(() => {
  const messages = [...changed].map((saved): FromWorker => {
    const stats = volume.statSync(absoluteOf(saved), { throwIfNoEntry: false });
    const bytes = stats?.isFile()
      ? new Uint8Array(volume.readFileSync(absoluteOf(saved)) as Buffer)
      : undefined;
    return { type: 'file', path: saved, bytes };
  });
  changed.clear();
  return messages;
});

for (const folder of [ROOT, '/tmp']) volume.mkdirSync(folder);
mountDisk({
  start(sources, disk) {
    usage = new DiskUsage(disk);
    for (const [saved, contents] of Object.entries({ ...sources, ...disk })) put(saved, contents);
  },
  setFile(saved, bytes) {
    usage.set(saved, bytes?.length);
    put(saved, bytes);
  },
});

/** Programs write to descriptors 1 and 2 to get round a redirected console. */
function writeSync(descriptor: number, data: string | Buffer, ...rest: number[]): number {
  const stream = [process.stdout, process.stderr].find(({ fd }) => fd === descriptor);
  if (!stream) return volume.writeSync(descriptor, data as Buffer, ...rest);
  stream.write(data);
  return Buffer.byteLength(data);
}

/** memfs overlooks an encoding that is given in place of a stream's options. */
function takingEncoding(create: (file: string, options: object) => unknown): unknown {
  return (file: string, options: string | object) =>
    create(file, typeof options === 'string' ? { encoding: options } : options);
}

export default Object.assign(fs, {
  writeSync,
  createReadStream: takingEncoding(volume.createReadStream.bind(volume)),
  createWriteStream: takingEncoding(volume.createWriteStream.bind(volume)),
});

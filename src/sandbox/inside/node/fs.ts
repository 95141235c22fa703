import { Buffer } from 'node:buffer';
import path from 'node:path';
import { createFsFromVolume, Volume } from 'memfs';
import { DiskUsage, isSavable } from '../../disk-usage';
import type { FromWorker } from '../../messages';
import { ROOT } from '../../resolve';
import { flushSoon, leadBatchesWith } from '../channel';
import { mountDisk } from '../disk';
import { process } from '../process';

/** Files above the working folder are saved below this one, so that a disk's paths never lead out of it. */
const OUTSIDE = '.root';

const volume = new Volume();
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

/** Notes the file at a path, or all that were or are in the folder there. */
function noteChange(absolute: string, wasMoved: boolean): void {
  const link = core.getLink(absolute.split('/').filter(Boolean));
  const saved = savedAs(absolute);
  if (link?.getNode().isDirectory()) {
    if (wasMoved) for (const name of volume.readdirSync(absolute)) noteChange(`${absolute}/${name as string}`, true);
  } else if (saved !== undefined) {
    usage.set(saved, link?.getNode().getSize());
    changed.add(saved);
    const below = wasMoved && !link ? usage.paths().filter((other) => other.startsWith(`${saved}/`)) : [];
    for (const other of below) noteChange(absoluteOf(other), false);
  }
}

core.changes.listen(({ steps, oldSteps, node }) => {
  if (isFromOutside || (node.isDirectory() && !oldSteps)) return;
  for (const place of oldSteps ? [oldSteps, steps] : [steps]) {
    const absolute = path.join('/', ...place);
    // A removal is announced while the file is still there.
    queueMicrotask(() => noteChange(absolute, oldSteps !== undefined));
    noteChange(absolute, oldSteps !== undefined);
  }
  flushSoon();
});

leadBatchesWith(() => {
  const messages = [...changed].map((saved): FromWorker => {
    const stats = volume.statSync(absoluteOf(saved), { throwIfNoEntry: false });
    const bytes = stats?.isFile() ? new Uint8Array(volume.readFileSync(absoluteOf(saved)) as Buffer) : undefined;
    return { type: 'file', path: saved, bytes };
  });
  changed.clear();
  return messages;
});

volume.mkdirSync(ROOT);
volume.mkdirSync('/tmp');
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

const fs = createFsFromVolume(volume);

/** Programs write to descriptors 1 and 2 to get round a redirected console. */
function writeSync(descriptor: number, data: string | Buffer, ...rest: number[]): number {
  const stream = [process.stdout, process.stderr].find(({ fd }) => fd === descriptor);
  if (!stream) return volume.writeSync(descriptor, data as Buffer, ...rest);
  stream.write(data);
  return Buffer.byteLength(data);
}

export default Object.assign(fs, { writeSync });

import { Problem } from '@/i18n/problem';
import { isIgnored, LIMITS } from './candidates';
import type { Picked } from './open-project';

/** Build output is left out later, so the walk goes past the limit. It stops well short of a whole home folder. */
const MOST_WALKED = LIMITS.files * 10;

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    // Browsers hand over a hundred at a time.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch;
  }
}

/** The files in what was dropped, without looking inside `node_modules` and its like. */
export async function walkDropped(entries: FileSystemEntry[]): Promise<Picked[]> {
  const picked: Picked[] = [];
  const queue = [...entries];
  for (const entry of queue) {
    if (queue.length > MOST_WALKED) throw new Problem((text) => text.files.refused.tooMany(LIMITS.files));
    if (entry.isDirectory) {
      for await (const child of childrenOf(entry as FileSystemDirectoryEntry)) {
        if (!isIgnored(child.name)) queue.push(child);
      }
    } else {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      picked.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return picked;
}

import { LIMITS } from './limits';
import type { Disk } from './process';

/** Keeps a disk within its limits. The worker asks first, so that a program gets ENOSPC; the page asks again. */
export class DiskUsage {
  readonly #sizes = new Map<string, number>();
  #total = 0;

  constructor(disk: Disk) {
    for (const [path, bytes] of Object.entries(disk)) this.set(path, bytes.length);
  }

  hasRoom(path: string, size: number): boolean {
    const before = this.#sizes.get(path);
    if (before === undefined && this.#sizes.size >= LIMITS.diskFiles) return false;
    return size <= (before ?? 0) || this.#total - (before ?? 0) + size <= LIMITS.diskBytes;
  }

  /** No size means that the file is gone. */
  set(path: string, size: number | undefined): void {
    this.#total += (size ?? 0) - (this.#sizes.get(path) ?? 0);
    if (size === undefined) this.#sizes.delete(path);
    else this.#sizes.set(path, size);
  }
}

/** Whether a path stays below its folder on any system that it may be exported to. */
export function isSavable(path: string): boolean {
  return (
    path.length <= 1024 && path.split(/[/\\]/).every((step) => !['', '.', '..', '__proto__'].includes(step))
  );
}

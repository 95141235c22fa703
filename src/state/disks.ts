import * as z from 'zod';
import { createStore, type StoreApi } from 'zustand';
import type { Disk } from '@/sandbox/process';
import { randomId } from '@/wire/ids';
import { perLab, shelfOf, type Lab } from './lab';

export interface DiskState {
  files: Disk;
  restored: Promise<void>;
  /** A change by the user. No bytes removes the file. */
  setFile: (path: string, bytes: Uint8Array | undefined) => void;
  /** A change that the running program made, and so knows of already. */
  keepFile: (path: string, bytes: Uint8Array | undefined) => void;
  /** Set by the running program, to hear of changes made by the user or in another tab. */
  onOutsideChange?: (path: string, bytes: Uint8Array | undefined) => void;
}

function createDisk(lab: Lab, projectId: string): StoreApi<DiskState> {
  return createStore<DiskState>((set, get) => {
    const put = (path: string, bytes: Uint8Array | undefined): void =>
      set(({ files }) => {
        const { [path]: _replaced, ...rest } = files;
        return { files: bytes ? { ...rest, [path]: bytes } : rest };
      });
    const shelf = shelfOf<Uint8Array>(lab, `disk/${projectId}`, z.instanceof(Uint8Array), {
      onChange(path, bytes) {
        put(path, bytes);
        get().onOutsideChange?.(path, bytes);
      },
      resolve: (path, mine, theirs) => ({ [path]: mine, [`${path}.conflict-${randomId()}`]: theirs }),
    });
    const restore = async (): Promise<void> => {
      const saved = Object.fromEntries((await shelf?.readAll()) ?? []);
      set(({ files }) => ({ files: { ...saved, ...files } }));
    };
    return {
      files: {},
      restored: restore(),
      keepFile(path, bytes) {
        put(path, bytes);
        void shelf?.write(path, bytes);
      },
      setFile(path, bytes) {
        get().keepFile(path, bytes);
        get().onOutsideChange?.(path, bytes);
      },
    };
  });
}

const disksOf = perLab(() => new Map<string, StoreApi<DiskState>>());

/** The files that one project has written, kept across restarts and reloads. */
export function diskOf(lab: Lab, projectId: string): StoreApi<DiskState> {
  const disks = disksOf(lab);
  const disk = disks.get(projectId) ?? createDisk(lab, projectId);
  disks.set(projectId, disk);
  return disk;
}

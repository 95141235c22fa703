import type { Disk, Program } from '../process';
import { receive } from './channel';

interface Mount {
  start(sources: Program['files'], disk: Disk): void;
  setFile(path: string, bytes: Uint8Array | undefined): void;
}

/** The file system is heavy and loads late or never. Until then, its contents wait here. */
let contents: Pick<Program, 'files' | 'disk'> | undefined;
let mount: Mount | undefined;

export function insertDisk(program: Program): void {
  contents = program;
  mount?.start(program.files, program.disk);
}

export function mountDisk(fileSystem: Mount): void {
  mount = fileSystem;
  if (contents) mount.start(contents.files, contents.disk);
}

receive({
  file({ path, bytes }) {
    if (mount) mount.setFile(path, bytes);
    else if (bytes && contents) contents.disk[path] = bytes;
    else delete contents?.disk[path];
  },
});

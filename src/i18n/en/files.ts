import { grouped } from '../numbers';

export const files = {
  nothingSelected: 'Choose a server to see its files and settings',
  add: 'Add',
  disk: {
    title: 'Files',
    help: 'What this program has written with node:fs. The files stay in this browser.',
    none: 'Nothing is written yet.',
    binary: 'This file is not text. Download it to open it.',
    emptyFile: 'This file is empty.',
    size: (bytes: number) => (bytes < 1024 ? `${bytes} B` : `${grouped(Math.round(bytes / 1024))} kB`),
    download: (path: string) => `Download ${path}`,
    delete: (path: string) => `Delete ${path}`,
    more: (count: number) => `Show more (${count} left)`,
  },
  env: {
    title: 'Environment variables',
    help: 'Read from process.env. Values never go into a download, a backup or a link.',
    addLabel: 'New variable',
    unset: 'not set',
    reveal: (name: string) => `Show the value of ${name}`,
    remove: (name: string) => `Remove ${name}`,
    malformed: 'Write NAME or NAME=value, with letters, digits and _ in the name.',
    taken: 'This variable is in the list already.',
  },
  args: {
    title: 'Arguments',
    help: 'Read from process.argv, one per line. Downloads include them, so keep secrets out.',
  },
  network: {
    title: 'Network',
    help: 'fetch is blocked except to the hosts that you allow. Requests carry no cookies, and show in the inspector.',
    addLabel: 'Host to allow',
    revoke: 'Revoke',
    malformed: 'Name one host, such as api.example.com. Wildcards are not supported.',
  },
  refused: {
    notSource: (name: string) =>
      `${name} cannot run here. Open TypeScript or JavaScript (.ts, .mts, .cts, .js, .mjs, .cjs), a .zip or a folder. For a backup, use Restore.`,
    noSource: 'There is no TypeScript or JavaScript file in what you chose.',
    notText: (name: string) =>
      `${name} is not UTF-8 text. If it is source code, save it as UTF-8 and open it again.`,
    empty: (name: string) => `${name} is empty.`,
    unreadable: (name: string) => `${name} could not be read. It may have been moved or changed.`,
    tooLarge: (name: string, limitMb: number) => `${name} is too large: the limit is ${limitMb} MB.`,
    tooLargeInAll: (limitMb: number) => `The project is too large: the limit is ${limitMb} MB unpacked.`,
    tooMany: (limit: number) =>
      `The project has too many files: the limit is ${limit}, not counting node_modules.`,
    twice: (path: string) => `There are two files named ${path}.`,
    outside: (path: string) => `The path ${path} leads outside the project’s folder.`,
    brokenZip: (name: string) => `${name} is damaged, incomplete or not a zip file.`,
    lockedZip: (name: string) => `${name} has a password. Unpack it, and open the folder.`,
    notBackup: (name: string) => `${name} is not an MCP Glassbox backup.`,
    brokenBackup: (name: string) => `The backup ${name} is damaged or incomplete. Nothing was changed.`,
    newer:
      'This file comes from a newer version of MCP Glassbox. To update, close all tabs of this app and open it again.',
  },
  parcel: {
    cutOff: 'This link is cut off or damaged. Ask for it again, or for the same thing as a file.',
    tooLong: (most: number) =>
      `This link is longer than any that the app makes (${grouped(most)} characters).`,
    newer: (file: string) =>
      `${file || 'This link'} comes from a newer version of MCP Glassbox. To update, close all tabs of this app and open it again.`,
    damaged: (file: string) => `${file} is cut off or damaged.`,
    foreign: (file: string) => `${file} is not the kind of MCP Glassbox file that goes here.`,
    notEmbeddable: 'Only a playground can be embedded.',
  },
};

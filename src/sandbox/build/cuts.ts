// What is cut out of the sandbox's libraries, so that a program fetches only what it can use.
import { PARTS } from '../parts.ts';
import type { Cut } from './cuts-plugin.ts';
import { inside, LATER } from './entries.ts';

const ZOD = /[/\\]zod[/\\]/;
const MEMFS = /@jsonjoy\.com[/\\]fs-/;

const pathOf = (file: string): string => JSON.stringify(inside(file));
const later = (part: string): string => JSON.stringify(LATER + part);

export const CUTS: Cut[] = [
  // Its translations weigh more than the rest of it.
  {
    files: ZOD,
    find: 'export * as locales from "../locales/index.js";',
    put: `export { locales } from ${pathOf('adapters/zod-locales')};`,
  },
  { files: ZOD, find: '"./from-json-schema.js"', put: later(PARTS.zodFromJson) },
  // Its code generator needs `eval`, which the sandbox forbids. `z.compile` then gives the schema back as it is.
  {
    files: ZOD,
    find: 'export function compileFn(',
    put: 'export function compileFn() { throw new ZodCompileUnsupportedError("a runtime without eval"); } function unused(',
  },
  // Snapshots and printed trees are memfs's own, and no part of `fs`.
  { files: MEMFS, find: 'require("@jsonjoy.com/fs-snapshot")', put: '{}' },
  { files: MEMFS, find: 'require("@jsonjoy.com/fs-print")', put: '{}' },
  // One of its helpers is used, and `require` would bring them all.
  { files: MEMFS, find: '"tslib"', put: pathOf('adapters/fs-tslib') },
  { files: MEMFS, find: '"./inspect"', put: pathOf('adapters/fs-inspect') },
  { files: MEMFS, find: '"@jsonjoy.com/fs-node-builtins/lib/stream"', put: pathOf('adapters/fs-streams') },
  { files: MEMFS, find: '"./cp"', put: later(PARTS.fsCopy) },
  { files: MEMFS, find: '"./glob"', put: later(PARTS.fsGlob) },
  { files: MEMFS, find: '"glob-to-regex.js"', put: later(PARTS.fsPatterns) },
];

// What is cut out of the libraries, so that a program fetches only what it can use.
import type { Plugin } from 'rolldown';
import { PARTS } from '../parts.ts';
import { inside } from './entries.ts';

const pathOf = (file: string): string => JSON.stringify(inside(file));

/** Takes the place of a `require` whose members are only read when they are called. */
function onFirstUse(part: string): string {
  return `new Proxy({}, { get: (_, name) => require(${pathOf('libraries')}).requireLibrary("${part}")[name] })`;
}

/** For the files of a library, pieces of its text and what takes their place. */
const CUTS: [files: RegExp, replacements: Record<string, string>][] = [
  [
    /[/\\]zod[/\\]/,
    {
      // Its translations weigh more than the rest of it.
      'export * as locales from "../locales/index.js";': `export { locales } from ${pathOf('adapters/zod-extras')};`,
      'export { fromJSONSchema } from "./from-json-schema.js";': `export { fromJSONSchema } from ${pathOf('adapters/zod-extras')};`,
      // Its code generator needs `eval`, which the sandbox forbids. `z.compile` then gives the schema back as it is.
      'export function compileFn(':
        'export function compileFn() { throw new ZodCompileUnsupportedError("a runtime without eval"); } function unused(',
    },
  ],
  [
    /@jsonjoy\.com[/\\]fs-/,
    {
      // Snapshots and printed trees are memfs's own, and no part of `fs`.
      'require("@jsonjoy.com/fs-snapshot")': '{}',
      'require("@jsonjoy.com/fs-print")': '{}',
      // Only one of its helpers is used, and `require` would bring them all.
      'require("tslib")': `require(${pathOf('adapters/fs-tslib')})`,
      'require("./inspect")': `require(${pathOf('adapters/fs-inspect')})`,
      'require("@jsonjoy.com/fs-node-builtins/lib/stream")': `require(${pathOf('adapters/fs-streams')})`,
      'require("./cp")': onFirstUse(PARTS.fsCopy),
      'require("./glob")': onFirstUse(PARTS.fsGlob),
    },
  ],
];

/** Fails the build when a new version of a library no longer has the text to be cut. */
export function cutsPlugin(): Plugin {
  const unmet = new Set(CUTS.flatMap(([, replacements]) => Object.keys(replacements)));
  return {
    name: 'cuts',
    transform: {
      filter: { id: CUTS.map(([files]) => files), code: [...unmet] },
      handler(code, id) {
        const [, replacements = {}] = CUTS.find(([files]) => files.test(id)) ?? [];
        return Object.entries(replacements).reduce(
          (text, [cut, replacement]) =>
            text.replace(cut, () => {
              unmet.delete(cut);
              return replacement;
            }),
          code,
        );
      },
    },
    buildEnd(error) {
      if (!error && unmet.size > 0) this.error(`No library has this text to cut: ${[...unmet].join(', ')}`);
    },
  };
}

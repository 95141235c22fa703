// What is cut out of the page's libraries, or moved out of the first load.
import type { Cut } from '../../sandbox/build/cuts-plugin.ts';

const ZOD_CLASSES = /zod\/v4\/classic\/schemas\.js$/;

export const PAGE_CUTS: Cut[] = [
  // The page reads JSON Schemas and never writes one, but each of zod's classes brings its converter along.
  {
    files: ZOD_CLASSES,
    find: 'import * as processors from "../core/json-schema-processors.js";',
    put: 'const processors = {};',
  },
  {
    files: ZOD_CLASSES,
    find: /import \{ (\w+), (\w+) \} from "..\/core\/to-json-schema.js";/,
    put: (first, second) =>
      `const ${first} = () => () => { throw new Error("The page's zod writes no JSON Schema"); }, ${second} = ${first};`,
  },
  // The SDK has its own copy of the validator that forms and findings use.
  {
    files: /client\/dist\/cfWorkerProvider-[\w-]+\.mjs$/,
    find: /\/\/#region \S+@cfworker[^]*(?=\/\/#region \.\.\/core-internal)/,
    put: 'import { Validator } from "@cfworker/json-schema";',
  },
  // One file holds both the client and OAuth. Read twice, each copy keeps only what is used of it, and OAuth's loads
  // with the HTTP transports. The SDK brands its error classes so that they match across copies.
  {
    files: /client\/dist\/index\.mjs$/,
    find: /t as Client, (.*"(\.\/public-[\w-]+\.mjs))";/,
    put: (rest, file) => `${rest}?oauth"; import { t as Client } from "${file}";`,
  },
];

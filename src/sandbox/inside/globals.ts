import { Buffer } from 'node:buffer';
import { console } from './console';
import { fetch } from './http';
import { process } from './process';
import { installDynamicCode } from './scripts';
import { installStackTraces } from './stack';
import { timers } from './timers';

/** Node has none of these. They are no way out either: the frame's origin and policy see to that. */
const BROWSER_GLOBALS = [
  'importScripts',
  'postMessage',
  'close',
  'Worker',
  'XMLHttpRequest',
  'indexedDB',
  'caches',
  'location',
  'name',
];

function randomUUID(): string {
  const bytes = crypto.getRandomValues(Buffer.alloc(16));
  bytes[6] = (bytes[6]! & 0x0f) | 0x40;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Makes the worker look like Node. */
export function installGlobals(): void {
  installDynamicCode();
  installStackTraces();
  for (let holder: unknown = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of BROWSER_GLOBALS) Reflect.deleteProperty(holder, name);
  }
  Object.assign(globalThis, { ...timers, global: globalThis, process, console, Buffer, fetch });
  // On a plain-HTTP address the browser withholds its own.
  Object.assign(crypto, { randomUUID });
  // Compiling parsers through blobs would cost more than it saves.
  Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
}

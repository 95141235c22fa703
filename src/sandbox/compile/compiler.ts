import { precompiled } from 'virtual:sandbox';
import type { Compiled, Source } from './compiled';

const REMEMBERED_FILES = 100;

const keyOf = ({ isTypeScript, text }: Source): string => `${Number(isTypeScript)}${text}`;
const shipped = new Map(precompiled.map(([source, compiled]) => [keyOf(source), compiled]));
const recent = new Map<string, Promise<Compiled>>();

/** The worker answers in the order in which it was asked. */
const waiting: { resolve: (compiled: Compiled) => void; reject: (error: Error) => void }[] = [];
let worker: Worker | undefined;
let isWarm = false;

export function startCompiler(): Worker {
  return (worker ??= startWorker());
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Compiled>) => waiting.shift()?.resolve(data));
  started.addEventListener('error', () => {
    started.terminate();
    worker = undefined;
    isWarm = false;
    recent.clear();
    for (const { reject } of waiting.splice(0)) reject(new Error('The compiler did not load'));
  });
  return started;
}

/** Whether the build compiled this very text, so that Sucrase need not be loaded for it. */
export function isShipped(source: Source): boolean {
  return shipped.has(keyOf(source));
}

function compileInWorker(source: Source): Promise<Compiled> {
  return new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    startCompiler().postMessage(source);
  });
}

/** Starts the worker and gives it some practice, once. */
export function warmCompiler(): void {
  if (isWarm) return;
  isWarm = true;
  // A failure to load shows when something has to be compiled.
  for (const [source] of precompiled) compileInWorker(source).catch(() => {});
}

export async function compileOnce(source: Source): Promise<Compiled> {
  const key = keyOf(source);
  const ready = shipped.get(key);
  if (ready) return ready;
  const compiled = recent.get(key) ?? compileInWorker(source);
  recent.delete(key);
  recent.set(key, compiled);
  if (recent.size > REMEMBERED_FILES) recent.delete(recent.keys().next().value!);
  return compiled;
}

import type { ToWorker } from '../messages';
import { connect, receive } from './channel';
import { insertDisk } from './disk';
import { hasErrands, hold, isIdle, whenIdle } from './event-loop';
import { uncaught } from './failure';
import { installGlobals } from './globals';
import { serveExports } from './http';
import { requireLibrary } from './libraries';
import { runMain } from './modules';
import { exit, process, reportInterface, startProcess } from './process';
import { rehearse } from './rehearse';
import { timers } from './timers';

/** A program that has not read stdin by then is taken not to, unless it is waiting for something. */
const PATIENCE_MS = 1000;
const MOST_PATIENCE_MS = 15_000;
const UNSETTLED_AWAIT_CODE = 13;

function watchForInterface(waited = 0): void {
  const check = (): void => {
    if (hasErrands() && waited < MOST_PATIENCE_MS) watchForInterface(waited + PATIENCE_MS);
    else reportInterface('none');
  };
  timers.setTimeout(check, PATIENCE_MS).unref();
}

async function run({ program, scripts }: Extract<ToWorker, { type: 'run' }>): Promise<void> {
  startProcess(program.entry, program.args ?? [], program.env);
  insertDisk(program);
  let isLoaded = false;
  const loading = runMain(program, scripts);
  watchForInterface();
  whenIdle(() => {
    process.emit('beforeExit', process.exitCode ?? 0);
    if (isIdle()) exit(process.exitCode ?? (isLoaded ? 0 : UNSETTLED_AWAIT_CODE));
  });
  try {
    if (serveExports(await loading)) {
      hold(false);
      reportInterface('http');
    }
  } catch (error) {
    uncaught(error, 'uncaughtException');
  }
  isLoaded = true;
}

/** Importing `dotenv/config` acts on the program's files and environment, so it cannot be done ahead. */
function warm(libraries: string[]): void {
  for (const library of libraries) if (library !== 'dotenv/config') requireLibrary(library);
  rehearse(libraries);
}

installGlobals();
globalThis.onerror = (message, _file, _line, _column, error) => {
  uncaught(error ?? message, 'uncaughtException');
  return true;
};
globalThis.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  uncaught(event.reason, 'unhandledRejection', event.promise);
});
receive({ run: (message) => void run(message), warm: ({ libraries }) => warm(libraries) });
globalThis.addEventListener('message', ({ ports }) => connect(ports[0]!), { once: true });

import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import type { ProgramTarget } from './target';

const GRACE_MS = 1000;
const WINDOWS = process.platform === 'win32';

const running = new Set<Child>();

/** A program and whatever it starts. `npx` and `uv` are launchers, so ending one process is not enough. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Settles when the program has ended, or has failed to start. */
  readonly ended: Promise<{ code: number | null; signal: NodeJS.Signals | null; error?: Error }>;

  constructor({ command, args, env, cwd }: ProgramTarget) {
    // cross-spawn finds and quotes Windows' .cmd files. Elsewhere, `detached` makes a process group.
    this.process = spawn(command, args, {
      cwd,
      env: { ...process.env, ...env },
      detached: !WINDOWS,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    // A program may stop reading at any time. Its exit tells the story.
    this.process.stdin.on('error', () => {});
    running.add(this);
    this.ended = new Promise((resolve) => {
      this.process.once('error', (error) => resolve({ code: null, signal: null, error }));
      this.process.once('exit', (code, signal) => resolve({ code, signal }));
    });
    void this.ended.then(() => {
      if (!WINDOWS) this.signal('SIGKILL');
      running.delete(this);
    });
  }

  signal(signal: NodeJS.Signals): void {
    const { pid } = this.process;
    if (pid === undefined || !running.has(this)) return;
    if (WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    try {
      process.kill(-pid, signal);
    } catch {
      // The whole group has ended already.
    }
  }

  /** Stops it as the specification asks: close stdin, then terminate, then kill. */
  async stop(): Promise<void> {
    this.process.stdin.end();
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      if (await Promise.race([this.ended, sleep(GRACE_MS, undefined, { ref: false })])) return;
      this.signal(signal);
    }
    await this.ended;
  }
}

export async function stopChildren(): Promise<void> {
  await Promise.all([...running].map((child) => child.stop()));
}

process.on('exit', () => {
  for (const child of running) child.signal('SIGKILL');
});

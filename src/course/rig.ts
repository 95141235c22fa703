import type { Answer, Ask } from '@/host/asks';
import type { Connection } from '@/host/connection';
import { SandboxedServer } from '@/host/sandboxed-server';
import { Tap } from '@/host/tap';
import type { Phrase } from '@/i18n/catalogue';
import { Problem } from '@/i18n/problem';
import { createFetch, type NetworkOptions } from '@/sandbox/network';
import type { Disk, Exit, ProcessListener, Program } from '@/sandbox/process';
import { spawn } from '@/sandbox/spawn';
import type { Era } from '@/wire/events';
import type { JsonObject } from '@/wire/json';
import { Trace } from '@/wire/trace';
import type { Project } from '@/workspace/project';

/** How long a check waits for code that says nothing. */
const PATIENCE_MS = 4000;

/** Loading the SDK on a slow machine is not the learner's fault, so a start gets longer. */
export const START_MS = 8000;

/** The code never answered, so asking it anything more would only cost the same wait again. */
export class Stuck extends Problem {}

export function crashOf({ code, crash }: Exit): Phrase {
  return (text) => {
    const place = crash?.location && ` (${text.editor.atLine(crash.location.file, crash.location.line)})`;
    return text.grading.crashed((crash?.message(text) ?? text.host.exited(code)) + (place ?? ''));
  };
}

export async function inTime<Result>(work: Promise<Result>, ms = PATIENCE_MS): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Stuck(({ grading }) => grading.noReply(ms / 1000))), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

interface Conditions {
  env: Record<string, string>;
  disk: Disk;
}

/** A project as a check runs it: on a disk of the check's own, with no host to fetch from but the sample API. */
export function isolated(
  { files, entry, args }: Project,
  record: NetworkOptions['record'],
  { env, disk }: Conditions,
): { program: Program } & Pick<ProcessListener, 'fileChanged' | 'fetch'> {
  return {
    program: { files, entry, args, env, disk: { ...disk } },
    fileChanged(path, bytes) {
      if (bytes) disk[path] = bytes;
      else delete disk[path];
    },
    fetch: createFetch({ allowedHosts: () => [], onBlocked() {}, record }),
  };
}

/** The learner's server, run apart from the learner's own trace and files. */
export class Rig {
  readonly trace = new Trace();
  /** The replies to what the server asks back, used up in order. */
  answers: JsonObject[] = [];
  /** Why the server ended, if it did. */
  crash: Phrase | undefined;
  readonly #launch: () => SandboxedServer;
  #server: SandboxedServer | undefined;

  constructor(project: Project, era: Era, conditions: Conditions) {
    this.#launch = () => {
      const tap = new Tap(this.trace, project.name);
      const options = { answer: (ask: Ask) => this.#answer(ask), onLog() {} };
      const exit = (how: Exit): void => void (this.crash = crashOf(how));
      return new SandboxedServer({
        spawn,
        tap,
        era,
        options,
        exit,
        ...isolated(project, (event) => tap.note(event), conditions),
      });
    };
  }

  /** Starts the server if it is not running. */
  async connection(): Promise<Connection> {
    const server = (this.#server ??= this.#launch());
    await inTime(server.ready, START_MS);
    return server.connection;
  }

  /** The disk stays, for the next start. */
  stop(): void {
    this.#server?.stop();
    this.#server = undefined;
  }

  #answer({ method }: Ask): Promise<Answer> {
    const declined = method === 'roots/list' ? { roots: [] } : { action: 'decline' };
    return Promise.resolve((this.answers.shift() ?? declined) as Answer);
  }
}

import { LineSplitter } from '@/host/line-splitter';
import { Tap } from '@/host/tap';
import type { Child, ChildListener, Command, Exit, Spawn } from '@/sandbox/process';
import { resolveFile } from '@/sandbox/resolve';
import type { Trace } from '@/wire/trace';
import { baseName, isSource, withoutExtension } from '@/workspace/paths';
import { start, type Launch, type RecordFetch } from './launch';

/** A server of the workspace. A host program finds its files in `servers/<name>/`. */
export interface WorkspaceServer {
  name: string;
  launch: (record: RecordFetch) => Launch | Promise<Launch>;
}

export interface Surroundings {
  spawn: Spawn;
  trace: Trace;
  /** The host program, which may have a server among its own files. */
  host: Launch;
  servers: WorkspaceServer[];
}

interface Found extends WorkspaceServer {
  /** Within the server's own files. */
  path: string;
  args: string[];
}

/** Whatever would run the script (`node`, `npx tsx`), the first argument that is one says what to start. */
function find({ command, args }: Command, { host, servers }: Surroundings): Found | undefined {
  const words = [command, ...args];
  for (const [index, word] of words.entries()) {
    if (!isSource(word)) continue;
    const rest = words.slice(index + 1);
    const [, name, inside = ''] = /(?:^|\/)servers\/([^/]+)\/(.+)$/.exec(word) ?? [];
    const own = resolveFile(word.startsWith('/') ? word : `./${word}`, '', host.program.files);
    if (own)
      return { name: name ?? withoutExtension(baseName(own)), launch: () => host, path: own, args: rest };
    const server = servers.find((other) => other.name === name);
    if (server) return { ...server, path: inside, args: rest };
  }
  return undefined;
}

/** Starts the server that a `StdioClientTransport` names, with a tap on the pipes between the two programs. */
export function startServer(command: Command, listener: ChildListener, around: Surroundings): Child {
  const found = find(command, around);
  if (!found) {
    throw new Error(
      `"${[command.command, ...command.args].join(' ')}" names no server here. A host program can start one of ` +
        `its own files, or servers/<name>/<file> with one of these names: ${around.servers.map(({ name }) => name).join(', ')}`,
    );
  }
  const tap = new Tap(around.trace, found.name);
  let hasEnded = false;
  const toServer = (use: (process: Child) => void): void =>
    void started.then((process) => process && use(process));
  const stdin = new LineSplitter((raw) =>
    tap.pass({ from: 'client', raw }, (text) => toServer((process) => process.write(`${text}\n`))),
  );
  const stdout = new LineSplitter((raw) =>
    tap.pass({ from: 'server', raw }, (text) => listener.stdout(`${text}\n`)),
  );
  const stderr = new LineSplitter((raw) => {
    tap.note({ kind: 'stderr', raw });
    listener.stderr(`${raw}\n`);
  });

  function end(exit?: Exit): void {
    if (hasEnded) return;
    hasEnded = true;
    stdout.end();
    stderr.end();
    tap.note({ kind: 'process', state: exit ? 'exited' : 'stopped', exitCode: exit?.code, raw: '' });
    if (exit) listener.exit(exit);
  }

  async function begin({ launch, path, args }: Found): Promise<Child | undefined> {
    const { program, ...ways } = await launch((event) => tap.note(event));
    if (hasEnded) return undefined;
    const entry = resolveFile(`./${path}`, '', program.files);
    if (!entry)
      throw new Error(`Cannot find ${path}. The server ${tap.server} starts from ${program.entry}.`);
    // As under Node, it gets the arguments and variables that its parent gives, and no others.
    return start(
      around.spawn,
      { ...ways, program: { ...program, entry, args, env: command.env } },
      { stdout: (text) => stdout.push(text), stderr: (text) => stderr.push(text), exit: end },
    );
  }

  tap.note({ kind: 'process', state: 'started', raw: '' });
  const started = begin(found).catch((error: unknown) => {
    stderr.push(`${String(error)}\n`);
    end({ code: 1 });
    return undefined;
  });
  return {
    write: (text) => stdin.push(text),
    endInput: () => toServer((process) => process.endInput()),
    kill() {
      toServer((process) => process.kill());
      end();
    },
  };
}

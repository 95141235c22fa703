import type { Launch, RecordFetch } from '@/agent/program/launch';
import { runHost, type HostProcess } from '@/agent/program/run-host';
import { spawn } from '@/sandbox/spawn';
import type { Project } from '@/workspace/project';
import { diskOf } from './disks';
import type { Printed, UpdateRun } from './host-runs';
import { redact } from './keys';
import type { Lab } from './lab';
import { launchOf } from './launch';
import { readDisk, serversIn } from './project-actions';
import { projectsOf } from './projects';
import { answerWithinCap } from './spending';

/** The console keeps this much. The trace has all of it. */
const KEPT = { characters: 50_000, pieces: 500 };

function appended(output: Printed[], { stream, text }: Printed): Printed[] {
  const last = output.at(-1);
  const all =
    last?.stream === stream
      ? output.with(-1, { stream, text: last.text + text })
      : [...output, { stream, text }];
  const kept: Printed[] = [];
  let room = KEPT.characters;
  for (const piece of all.slice(-KEPT.pieces).reverse()) {
    if (room <= 0) break;
    kept.push({ ...piece, text: piece.text.slice(-room) });
    room -= piece.text.length;
  }
  return kept.reverse();
}

/** The server may be running for the chat too, so each process hears of what the other writes. */
function sharedDisk(lab: Lab, id: string): Pick<Launch, 'fileChanged' | 'attach'> {
  const disk = diskOf(lab, id);
  let isWriting = false;
  return {
    fileChanged(path, bytes) {
      isWriting = true;
      disk.getState().setFile(path, bytes);
      isWriting = false;
    },
    attach: (process) =>
      disk.subscribe(({ files }, before) => {
        if (isWriting) return;
        for (const path of Object.keys({ ...files, ...before.files }))
          if (files[path] !== before.files[path]) process.setFile(path, files[path]);
      }),
  };
}

/** Runs a lab's host program, on the lab's servers and model, until it ends or `ended` is aborted. */
export async function runHostIn(
  lab: Lab,
  id: string,
  ended: AbortSignal,
  update: UpdateRun,
): Promise<HostProcess | undefined> {
  const load = async (wanted: string): Promise<Project | undefined> =>
    (await Promise.all([projectsOf(lab).getState().load(wanted), readDisk(lab, wanted)]))[0];
  const launch = (project: Project, record: RecordFetch): Launch => ({
    ...launchOf(lab, project, record, (hosts) =>
      update(({ blockedHosts }) => ({ blockedHosts: { ...blockedHosts, [project.id]: hosts } })),
    ),
    ...sharedDisk(lab, project.id),
  });
  const print = (piece: Printed): void => update(({ output }) => ({ output: appended(output, piece) }));

  const project = await load(id);
  if (!project || ended.aborted) return undefined;
  const process = runHost({
    spawn,
    trace: lab.trace,
    launch: (record) => launch(project, record),
    servers: serversIn(lab).map(({ id: serverId, name }) => ({
      name,
      async launch(record) {
        const server = await load(serverId);
        if (!server) throw new Error(`The server ${name} was deleted.`);
        update(({ servers }) => ({ servers: [...new Set(servers).add(name)] }));
        return launch(server, record);
      },
    })),
    answer: answerWithinCap(lab, update),
    onOutput: (stream, text) => print({ stream, text }),
  });
  ended.addEventListener('abort', process.stop);
  return {
    ...process,
    write(typed) {
      const text = redact(typed);
      print({ stream: 'stdin', text });
      process.write(text);
    },
  };
}

import { SandboxedServer } from '@/host/sandboxed-server';
import { Tap } from '@/host/tap';
import { phraseOf } from '@/i18n/problem';
import { spawn } from '@/sandbox/spawn';
import { connectionOptions } from './connection-options';
import { diskOf } from './disks';
import { launchOf } from './launch';
import { projectsOf } from './projects';
import { remotesOf } from './remotes';
import type { Run } from './server-run';

/** Runs a project's code in the sandbox, with its saved disk, and connects to it. */
export async function runProject(run: Run): Promise<void> {
  const { lab, id, era, ended, update } = run;
  const disk = diskOf(lab, id);
  const [project] = await Promise.all([projectsOf(lab).getState().load(id), disk.getState().restored]);
  if (ended.aborted) return;
  if (!project) return update({ status: 'stopped' });

  let exited = false;
  let wasReady = false;
  const tap = new Tap(lab.trace, project.name);
  const server = new SandboxedServer({
    spawn,
    tap,
    era,
    options: connectionOptions(run, project.name),
    signIn: async () => (await import('./sign-ins')).signInOptions(run),
    ...launchOf(
      lab,
      project,
      (event) => tap.note(event),
      (blockedHosts) => update({ blockedHosts }),
    ),
    exit({ code, crash }) {
      exited = true;
      update({
        status: 'failed',
        connection: undefined,
        failure: crash ?? {
          message: (text) => (code === 0 && !wasReady ? text.host.noTransport : text.host.exited(code)),
        },
      });
    },
  });
  disk.setState({ onOutsideChange: (path, bytes) => server.process.setFile(path, bytes) });
  ended.addEventListener('abort', () => {
    disk.setState({ onOutsideChange: undefined });
    server.stop();
  });

  try {
    const listing = await server.ready;
    wasReady = true;
    if (!exited) update({ status: 'ready', connection: server.connection, listing, failure: undefined });
  } catch (error) {
    if (exited) return;
    // A protected server in the page is its own authorization server, which the sign-in still needs.
    if (!remotesOf(lab).getState().signIns[id]) server.stop();
    update({ status: 'failed', failure: { message: phraseOf(error) } });
  }
}

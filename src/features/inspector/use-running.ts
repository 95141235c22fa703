import { useStore } from 'zustand';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useProjectList } from '@/state/projects';
import type { ServerState } from '@/state/server-run';
import { serversOf } from '@/state/servers';

interface Running {
  options: [id: string, name: string][];
  /** The wanted server if it runs, else the selected one, else the first. */
  id: string | undefined;
  server: ServerState | undefined;
}

export function useRunning(wanted: string | undefined): Running {
  const servers = useStore(serversOf(useLab()), (state) => state.servers);
  const selected = useFocus((focus) => focus.projectId);
  const runs = (id: string | undefined): boolean =>
    ['ready', 'starting'].includes(servers[id ?? '']?.status ?? '');
  const options = useProjectList().flatMap(({ id, name }): Running['options'] =>
    runs(id) ? [[id, name]] : [],
  );
  const id = [wanted, selected, options[0]?.[0]].find(runs);
  return { options, id, server: servers[id ?? ''] };
}

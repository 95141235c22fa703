import type { ReactNode } from 'react';
import { useFocus } from '@/state/focus';
import { useText } from '@/state/language';
import { useProjectList } from '@/state/projects';

/** Chooses whose code is shown, on a page with no column of servers. */
export function ProgramSwitch(): ReactNode {
  const text = useText().app;
  const projects = useProjectList();
  const projectId = useFocus((focus) => focus.projectId);
  const selectProject = useFocus((focus) => focus.selectProject);
  if (projects.length < 2) return null;
  return (
    <label className="flex min-w-0 items-center gap-1.5 text-xs whitespace-nowrap text-muted">
      {text.program}
      <select
        value={projectId}
        onChange={(event) => selectProject(event.target.value)}
        className="field min-h-7 min-w-0 py-0 text-xs"
      >
        {projects.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

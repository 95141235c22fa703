import { Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { projectsOf, useProject } from '@/state/projects';
import { Empty } from '@/ui/Empty';
import type { Project } from '@/workspace/project';
import { Arguments } from './Arguments';
import { DiskFiles } from './DiskFiles';
import { Environment } from './Environment';
import { Network } from './Network';

export default function SettingsPane(): ReactNode {
  const text = useText().files;
  const { change } = projectsOf(useLab()).getState();
  const project = useProject(useFocus((focus) => focus.projectId));
  if (!project) return <Empty icon={Settings2} title={text.nothingSelected} />;

  const props = { project, onChange: (changed: Partial<Project>) => change(project.id, changed) };
  return (
    <div key={project.id} className="min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-2xl space-y-7 p-5">
        <h2 className="text-lg font-semibold wrap-anywhere text-server">{project.name}</h2>
        <DiskFiles id={project.id} />
        <Environment {...props} />
        <Arguments {...props} />
        <Network {...props} />
      </div>
    </div>
  );
}

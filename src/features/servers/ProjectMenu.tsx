import { Copy, Download, Ellipsis, Pencil, RotateCw, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { serversOf } from '@/state/servers';
import { IconButton } from '@/ui/Button';
import { Menu } from '@/ui/Menu';
import type { MenuItem } from '@/ui/menu-item';
import { lazy, Suspense } from '@/ui/lazy';
import type { Project } from '@/workspace/project';
import { act } from './act';

const RenameDialog = lazy(() => import('./RenameDialog'));

export function ProjectMenu({ project }: { project: Project }): ReactNode {
  const text = useText().servers;
  const lab = useLab();
  const [renaming, setRenaming] = useState(false);
  // Lessons and scripts know an original by its name, so it keeps it.
  const isOriginal = lab.originals.some(({ id }) => id === project.id);
  const hasCode = Object.keys(project.files).length > 0;

  const items: (MenuItem | false)[] = [
    project.kind === 'server' && {
      label: text.restart,
      icon: RotateCw,
      run: () => void serversOf(lab).getState().start(project.id),
    },
    !isOriginal && { label: text.rename, icon: Pencil, run: () => setRenaming(true) },
    hasCode && {
      label: text.duplicate,
      icon: Copy,
      run: () => act((actions) => actions.duplicateProject(lab, project)),
    },
    hasCode && {
      label: text.download,
      hint: text.downloadHint,
      icon: Download,
      run: () => act((actions) => actions.downloadProject(lab, project)),
    },
    {
      ...(isOriginal
        ? { label: text.reset, hint: text.resetHint, icon: Undo2 }
        : { label: text.delete, icon: Trash2 }),
      danger: true,
      startsGroup: true,
      run: () => act((actions) => actions.removeProject(lab, project)),
    },
  ];

  return (
    <>
      <Menu items={items.filter((item) => item !== false)}>
        {(trigger) => <IconButton icon={Ellipsis} label={text.actionsFor(project.name)} {...trigger} />}
      </Menu>
      <Suspense>{renaming && <RenameDialog project={project} onClose={() => setRenaming(false)} />}</Suspense>
    </>
  );
}

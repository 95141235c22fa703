import { Ellipsis, FilePlus, Pencil, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { projectsOf } from '@/state/projects';
import { Button, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Menu } from '@/ui/Menu';
import { Tabs } from '@/ui/Tabs';
import type { Project } from '@/workspace/project';
import { deleteFile, nameFault, nameFile } from './file-actions';

interface FileBarProps {
  project: Project;
  path: string;
  onOpen: (path: string) => void;
}

function NameDialog({
  project,
  from,
  onDone,
}: {
  project: Project;
  from?: string;
  onDone: (path?: string) => void;
}): ReactNode {
  const { editor: text, common } = useText();
  const lab = useLab();
  const [typed, setTyped] = useState(from ?? '');
  const path = typed.trim();
  const unchanged = path === (from ?? '');
  const fault = unchanged ? undefined : nameFault(project, path);
  const submit = (): void => {
    nameFile(lab, project, path, from);
    onDone(path);
  };
  return (
    <Dialog
      title={from === undefined ? text.newFile : text.rename}
      closeLabel={common.close}
      onClose={() => onDone()}
    >
      <form action={submit} className="flex flex-wrap gap-2">
        <input
          data-autofocus
          aria-label={text.fileName}
          aria-invalid={fault !== undefined}
          placeholder="tools.ts"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="field min-w-0 flex-1 font-mono"
        />
        <Button type="submit" variant="primary" disabled={unchanged || fault !== undefined}>
          {text.done}
        </Button>
        {fault && <p className="w-full text-danger">{text.nameFault[fault]}</p>}
      </form>
    </Dialog>
  );
}

export function FileBar({ project, path, onOpen }: FileBarProps): ReactNode {
  const text = useText().editor;
  const lab = useLab();
  const [naming, setNaming] = useState<{ from?: string }>();
  const isEntry = path === project.entry;
  const paths = [
    project.entry,
    ...Object.keys(project.files)
      .filter((file) => file !== project.entry)
      .sort(),
  ];
  const actions = [
    { label: text.newFile, icon: FilePlus, run: () => setNaming({}) },
    { label: text.rename, icon: Pencil, run: () => setNaming({ from: path }) },
    {
      label: text.makeEntry,
      icon: Play,
      disabled: isEntry || !/\.[cm]?[jt]s$/.test(path),
      run: () => projectsOf(lab).getState().change(project.id, { entry: path }),
    },
    {
      label: text.delete,
      icon: Trash2,
      danger: true,
      disabled: isEntry,
      run: () => deleteFile(lab, project, path),
    },
  ];
  const finishNaming = (named?: string): void => {
    setNaming(undefined);
    if (named !== undefined) onOpen(named);
  };
  return (
    <>
      <Tabs
        label={text.files}
        tabs={paths.map((id) => ({ id, label: <span className="font-mono text-xs font-normal">{id}</span> }))}
        selected={path}
        onSelect={onOpen}
      />
      <Menu items={actions}>
        {(trigger) => <IconButton icon={Ellipsis} label={text.fileActions} {...trigger} />}
      </Menu>
      {naming && <NameDialog project={project} from={naming.from} onDone={finishNaming} />}
    </>
  );
}

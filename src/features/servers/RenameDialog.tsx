import { useId, useState, type ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { projectsOf, useProjectList } from '@/state/projects';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import type { Project } from '@/workspace/project';

export default function RenameDialog({
  project,
  onClose,
}: {
  project: Project;
  onClose: () => void;
}): ReactNode {
  const { servers: text, common } = useText();
  const { change } = projectsOf(useLab()).getState();
  const faultId = useId();
  const [typed, setTyped] = useState(project.name);
  const name = typed.trim();
  const taken = useProjectList().some((other) => other.id !== project.id && other.name === name);
  return (
    <Dialog title={text.rename} closeLabel={common.close} onClose={onClose}>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          change(project.id, { name });
          onClose();
        }}
      >
        <input
          data-autofocus
          aria-label={text.name}
          aria-invalid={taken}
          aria-describedby={faultId}
          maxLength={60}
          value={typed}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped(event.target.value)}
          className="field min-w-0 flex-1"
        />
        <Button type="submit" variant="primary" disabled={taken || !name}>
          {text.rename}
        </Button>
      </form>
      <p id={faultId} role="status" className="text-xs text-danger not-empty:pt-2">
        {taken && text.nameTaken}
      </p>
    </Dialog>
  );
}

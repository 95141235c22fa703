import { FolderInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useProjectList } from '@/state/projects';
import { Empty } from '@/ui/Empty';
import { ServerRow } from './ServerRow';
import { Toolbar } from './Toolbar';
import { useProjectDrop } from './use-project-drop';

interface ServersPaneProps {
  /** Lists what the selected server offers. */
  items: ReactNode;
  /** Further ways to add a server, shown beside New and Open. */
  actions?: ReactNode;
}

export function ServersPane({ items, actions }: ServersPaneProps): ReactNode {
  const text = useText().servers;
  const projects = useProjectList();
  const selectedId = useFocus((focus) => focus.projectId);
  const holdingFiles = useProjectDrop(useLab());

  const rows = (kind: 'server' | 'host'): ReactNode[] =>
    projects
      .filter((project) => project.kind === kind)
      .map((project) => (
        <ServerRow key={project.id} {...project} selected={project.id === selectedId}>
          {items}
        </ServerRow>
      ));
  const hosts = rows('host');

  return (
    <div className="relative flex min-h-0 flex-1 flex-col bg-surface">
      <Toolbar>{actions}</Toolbar>
      <div className="min-h-0 flex-1 overflow-y-auto px-2 pb-3">
        <ul aria-label={text.title}>{rows('server')}</ul>
        {hosts.length > 0 && (
          <>
            <h3 className="eyebrow px-2 pt-4 pb-1">{text.hostPrograms}</h3>
            <ul aria-label={text.hostPrograms}>{hosts}</ul>
          </>
        )}
      </div>
      {holdingFiles && (
        <div className="pointer-events-none absolute inset-2 z-20 rounded-xl border-2 border-dashed border-server bg-server-soft">
          <Empty icon={FolderInput} title={text.drop}>
            {text.openHint}
          </Empty>
        </div>
      )}
    </div>
  );
}

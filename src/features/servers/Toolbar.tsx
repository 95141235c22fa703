import { Archive, ArchiveRestore, Ellipsis, FileUp, FolderOpen, Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { TEMPLATES } from '@/state/built-ins';
import { useLab } from '@/state/lab';
import { useLanguage, useText } from '@/state/language';
import { Button, IconButton } from '@/ui/Button';
import { FileButton } from '@/ui/FileButton';
import { Menu } from '@/ui/Menu';
import { PaneHeader } from '@/ui/PaneHeader';
import { act } from './act';

// React's types lack this attribute, which every current browser has.
const CHOOSES_FOLDER = { webkitdirectory: '' };

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  const text = useText().servers;
  const language = useLanguage();
  const lab = useLab();
  const folderInput = useRef<HTMLInputElement>(null);
  const backupInput = useRef<HTMLInputElement>(null);
  const open = (files: File[]): void => act((actions) => actions.openFiles(lab, files));

  const templates = TEMPLATES.map((template) => ({
    label: template.name,
    hint: template.summary?.[language],
    run: () => act((actions) => actions.createFrom(lab, template)),
  }));

  return (
    <>
      <PaneHeader title={text.title}>
        <Menu
          items={[
            { label: text.openFolder, icon: FolderOpen, run: () => folderInput.current?.click() },
            {
              label: text.backUp,
              hint: text.backUpHint,
              icon: Archive,
              startsGroup: true,
              run: () => act((actions) => actions.backUp(lab)),
            },
            {
              label: text.restore,
              hint: text.restoreHint,
              icon: ArchiveRestore,
              run: () => backupInput.current?.click(),
            },
          ]}
        >
          {(trigger) => <IconButton icon={Ellipsis} label={text.more} className="ml-auto" {...trigger} />}
        </Menu>
      </PaneHeader>
      <div className="flex flex-wrap gap-1 p-2 *:grow *:gap-1! *:px-1.5!">
        <Menu items={templates}>
          {(trigger) => (
            <Button size="small" icon={Plus} {...trigger}>
              {text.create}
            </Button>
          )}
        </Menu>
        <FileButton size="small" icon={FileUp} multiple data-testid="open-server" onFiles={open}>
          <span title={text.openHint}>{text.open}</span>
        </FileButton>
        {children}
      </div>
      <div hidden>
        <FileButton ref={folderInput} data-testid="open-folder" onFiles={open} {...CHOOSES_FOLDER} />
        <FileButton
          ref={backupInput}
          data-testid="restore-backup"
          accept=".json"
          onFiles={([file]) => file && act((actions) => actions.restore(lab, file))}
        />
      </div>
    </>
  );
}

import { clsx } from 'clsx';
import { ChevronRight, Download, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { diskOf } from '@/state/disks';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyUndoable } from '@/state/notices';
import { Button, IconButton } from '@/ui/Button';
import { download } from '@/ui/download';
import { LongText } from '@/views/json/LongText';
import { baseName } from '@/workspace/paths';
import { textOf } from '@/workspace/text';
import { Section } from './Section';

const PAGE_SIZE = 50;

function Preview({ path, bytes }: { path: string; bytes: Uint8Array }): ReactNode {
  const text = useText().files.disk;
  const content = useMemo(() => textOf(bytes), [bytes]);
  if (!content)
    return <p className="px-3 pb-2.5 text-xs text-muted">{content === '' ? text.emptyFile : text.binary}</p>;
  return (
    <pre
      aria-label={path}
      className="mx-2 mb-2 rounded-lg bg-surface p-3 font-mono text-xs wrap-anywhere whitespace-pre-wrap"
    >
      <LongText text={content} />
    </pre>
  );
}

/** The files that a program has written, as they change. */
export function DiskFiles({ id }: { id: string }): ReactNode {
  const text = useText().files.disk;
  const { files, setFile } = useStore(diskOf(useLab(), id));
  const [opened, setOpened] = useState<string>();
  const [shown, setShown] = useState(PAGE_SIZE);
  const sorted = useMemo(() => Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1)), [files]);

  const remove = (path: string, bytes: Uint8Array): void => {
    setFile(path, undefined);
    notifyUndoable(
      (catalogue) => catalogue.editor.deleted(path),
      () => setFile(path, bytes),
    );
  };
  // A type keeps the browser from guessing one, and from adding its extension to the name.
  const save = (path: string, bytes: Uint8Array): void =>
    download(baseName(path), new Blob([bytes.slice()], { type: 'application/octet-stream' }));

  return (
    <Section title={text.title} help={text.help}>
      {sorted.length === 0 ? (
        <p className="rounded-xl border border-dashed p-4 text-center text-muted">{text.none}</p>
      ) : (
        <ul className="card divide-y">
          {sorted.slice(0, shown).map(([path, bytes]) => (
            <li key={path}>
              <div className="flex items-center gap-0.5 p-1">
                <button
                  type="button"
                  aria-expanded={opened === path}
                  onClick={() => setOpened(opened === path ? undefined : path)}
                  className="flex min-h-7 min-w-0 flex-1 items-center gap-1.5 rounded-md px-1.5 text-left text-xs hover:bg-sunken"
                >
                  <ChevronRight
                    aria-hidden
                    size={14}
                    className={clsx('shrink-0 text-muted', opened === path && 'rotate-90')}
                  />
                  <span className="min-w-0 flex-1 font-mono wrap-anywhere">{path}</span>
                  <span className="shrink-0 text-muted tabular-nums">{text.size(bytes.length)}</span>
                </button>
                <IconButton icon={Download} label={text.download(path)} onClick={() => save(path, bytes)} />
                <IconButton icon={Trash2} label={text.delete(path)} onClick={() => remove(path, bytes)} />
              </div>
              {opened === path && <Preview path={path} bytes={bytes} />}
            </li>
          ))}
        </ul>
      )}
      {sorted.length > shown && (
        <Button size="small" onClick={() => setShown(shown * 2)}>
          {text.more(sorted.length - shown)}
        </Button>
      )}
    </Section>
  );
}

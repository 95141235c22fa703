import { useEffect, type ReactNode } from 'react';
import { LabContext } from '@/state/lab';
import { Callout } from '@/ui/Callout';
import { useFileDrop } from '@/ui/use-file-drop';
import { useMediaQuery } from '@/ui/use-media-query';
import { InspectorPane } from '../InspectorPane';
import { useToolText } from '../long-text';
import { openFiles, openPasted, useOpened } from './opened';
import { OpenedBar } from './OpenedBar';
import { Welcome } from './Welcome';

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target instanceof Element && target.closest('input:not([type=file]), textarea')))
    return;
  const text = clipboardData.getData('text');
  if (clipboardData.files.length > 0) openFiles([...clipboardData.files]);
  else if (text) openPasted(text);
}

const onDrop = ({ files }: DataTransfer): void => openFiles([...files]);

/** The inspector on a page of its own, for a file, pasted text or the playground's trace. */
export function TracePage(): ReactNode {
  const words = useToolText().page;
  const { opened, busy, refused } = useOpened();
  const wide = useMediaQuery('(width >= 900px)');
  const holding = useFileDrop(onDrop);
  useEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);

  const notice = refused ? (
    <Callout role="alert" tone="error" title={words.cannotOpen(refused.name(words))}>
      {words.refusals[refused.refusal.reason](refused.refusal.figure)}
    </Callout>
  ) : (
    busy && <Callout role="status">{words.reading}</Callout>
  );
  const live = !opened?.reading;
  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      {opened ? (
        <LabContext key={opened.id} value={opened.lab}>
          <OpenedBar opened={opened} />
          {notice && <div className="border-b p-2">{notice}</div>}
          <InspectorPane
            wide={wide}
            withModel={opened.withModel}
            compose={live}
            pause={live}
            compare={live}
            clear={live}
          />
        </LabContext>
      ) : (
        <Welcome notice={notice} />
      )}
      {holding && (
        <div className="pointer-events-none absolute inset-2 rounded-2xl border-2 border-dashed border-host bg-host/8" />
      )}
    </div>
  );
}

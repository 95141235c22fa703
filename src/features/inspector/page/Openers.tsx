import { ClipboardPaste, FolderOpen } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { FileButton } from '@/ui/FileButton';
import { submitOnModEnter } from '@/views/form/JsonInput';
import { useToolText } from '../long-text';
import { openFiles, openPasted } from './opened';

/** A text box takes seconds to lay out more than this, so a longer paste opens at once. */
const LONGEST_SHOWN = 100_000;

function PasteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const words = useToolText().page;
  const [text, setText] = useState('');
  const finish = (event: FormEvent, pasted: string): void => {
    event.preventDefault();
    onClose();
    openPasted(pasted);
  };
  return (
    <Dialog title={words.pasteTitle} closeLabel={useText().common.close} onClose={onClose}>
      <form onSubmit={(event) => finish(event, text)} className="flex flex-col items-end gap-3">
        <textarea
          data-autofocus
          aria-label={words.pasteTitle}
          rows={12}
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={submitOnModEnter}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text');
            if (pasted.length > LONGEST_SHOWN) finish(event, text + pasted);
          }}
          className="field w-full font-mono text-xs"
        />
        <Button type="submit" variant="primary" disabled={!text.trim()}>
          {words.pasteOpen}
        </Button>
      </form>
    </Dialog>
  );
}

/** The two ways to bring a trace in. `compact` is for the bar over one that is open. */
export function Openers({ compact = false }: { compact?: boolean }): ReactNode {
  const words = useToolText().page;
  const [pasting, setPasting] = useState(false);
  const size = compact ? 'small' : 'medium';
  const label = compact ? 'max-sm:sr-only' : undefined;
  return (
    <>
      <FileButton
        data-testid="open-trace"
        variant={compact ? 'quiet' : 'primary'}
        size={size}
        icon={FolderOpen}
        onFiles={openFiles}
      >
        <span className={label}>{words.open}</span>
      </FileButton>
      <Button
        variant={compact ? 'quiet' : 'secondary'}
        size={size}
        icon={ClipboardPaste}
        onClick={() => setPasting(true)}
      >
        <span className={label}>{words.paste}</span>
      </Button>
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </>
  );
}

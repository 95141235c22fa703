import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Badge } from '@/ui/Badge';
import { Button, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import type { Reading } from '@/wire/files/read-trace';
import { useToolText } from '../long-text';
import { show, type Opened } from './opened';
import { Openers } from './Openers';

function SkippedLines({ reading: { skipped, examples } }: { reading: Reading }): ReactNode {
  const words = useToolText().page;
  const { close } = useText().common;
  const [listing, setListing] = useState(false);
  return (
    <>
      <Button
        size="small"
        data-testid="skipped"
        onClick={() => setListing(true)}
        className="h-6! text-warning"
      >
        {words.skipped(skipped)}
      </Button>
      {listing && (
        <Dialog wide title={words.skipped(skipped)} closeLabel={close} onClose={() => setListing(false)}>
          <p tabIndex={-1} data-autofocus className="mb-3 text-muted outline-none">
            {words.skippedHelp(examples.length, skipped)}
          </p>
          <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 font-mono text-xs">
            {examples.map(({ line, text }) => (
              <div key={line} className="contents">
                <dt className="text-right text-muted">{line}</dt>
                <dd className="wrap-anywhere">{text}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}

/** Says what is open, and how much of it could be read. */
export function OpenedBar({ opened: { name, reading } }: { opened: Opened }): ReactNode {
  const words = useToolText().page;
  return (
    <div className="flex shrink-0 items-start gap-0.5 border-b bg-surface py-2 pr-2 pl-3.5">
      <div className="flex min-h-7 min-w-0 flex-1 flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
        <h1 className="truncate text-sm font-semibold text-ink">{name(words)}</h1>
        {reading && <Badge>{words.kinds[reading.format]}</Badge>}
        {reading && reading.skipped > 0 && <SkippedLines reading={reading} />}
        {reading?.garbled && <span className="text-warning">{words.garbled}</span>}
        {reading?.format === 'messages' && <span>{words.inferred}</span>}
      </div>
      <Openers compact />
      <IconButton icon={X} label={words.close} onClick={() => show(undefined)} />
    </div>
  );
}

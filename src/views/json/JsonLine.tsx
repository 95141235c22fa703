import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '@/state/language';
import { DEEPEST_INDENT } from '@/wire/json-text';
import { LongText, MoreButton } from './LongText';
import type { Line, Outline } from './outline';

export interface LineNote {
  text: string;
  url?: string;
  /** Marks the line as at fault. */
  tone?: 'error' | 'warning' | 'hint';
}

const TONES = {
  error: 'border-danger text-danger',
  warning: 'border-warning text-warning',
  hint: 'border-host text-host',
  plain: 'text-muted',
};

interface JsonLineProps {
  outline: Outline;
  line: Line;
  /** How many members show, if the line belongs to an open container. */
  shown: number | undefined;
  note: LineNote | undefined;
  onToggle: () => void;
  onMore: () => void;
}

function Code({ outline, line, shown, onToggle, onMore }: Omit<JsonLineProps, 'note'>): ReactNode {
  const words = useText().inspector.json;
  const { json } = outline;
  const { kind, span, path } = line;
  const [first, last] = [json.text[span.start], json.text[span.end - 1]];
  if (kind === 'close') return last;
  const size = json.isContainer(span) ? outline.membersOf(span).length : undefined;
  if (kind === 'more') {
    return <MoreButton onClick={onMore}>{words.moreItems((size ?? 0) - (shown ?? 0))}</MoreButton>;
  }
  const key = path.at(-1);
  const name =
    typeof key === 'string' && `${JSON.stringify(key.length > 500 ? `${key.slice(0, 500)}…` : key)}: `;
  if (!size) {
    return (
      <>
        {name}
        <span className={clsx(first === '"' ? 'text-server' : size === undefined && 'text-host')}>
          {size === 0 ? `${first}${last}` : <LongText text={json.slice(span)} first={1000} />}
        </span>
      </>
    );
  }
  return (
    <button
      type="button"
      aria-expanded={shown !== undefined}
      aria-label={`${key ?? words.whole}, ${words.items(size)}`}
      onClick={onToggle}
      className="group relative rounded-sm text-left indent-0 select-text"
    >
      <ChevronRight
        aria-hidden
        className="absolute top-[0.35em] -left-[1.1em] size-[1em] text-muted opacity-60 group-hover:opacity-100 group-aria-expanded:rotate-90"
      />
      {name}
      {first}
      {shown === undefined && (
        <>
          <span className="mx-[0.3em] rounded bg-sunken px-[0.4em] text-muted">… {size}</span>
          {last}
        </>
      )}
    </button>
  );
}

/** Beside its line in a wide container, and under it in a narrow one. */
export function NoteText({ note }: { note: LineNote }): ReactNode {
  return (
    <p
      className={clsx(
        'my-[0.15em] ml-[3em] shrink-0 border-l-2 pl-[0.7em] font-sans text-[0.96em] leading-[1.45] select-none @md:ml-0 @md:w-[44%]',
        TONES[note.tone ?? 'plain'],
      )}
    >
      {note.url ? (
        <a href={note.url} target="_blank" rel="noreferrer" className="hover:text-ink hover:underline">
          {note.text}
        </a>
      ) : (
        note.text
      )}
    </p>
  );
}

export function JsonLine({ note, ...props }: JsonLineProps): ReactNode {
  const { kind, path, comma } = props.line;
  const depth = Math.min(path.length + (kind === 'more' ? 1 : 0), DEEPEST_INDENT);
  return (
    <div
      className={clsx(
        'gap-x-[1em] rounded-sm @md:flex',
        note?.tone === 'error' && 'bg-danger-soft',
        note?.tone === 'warning' && 'bg-warning-soft',
        note && !note.tone && 'hover:bg-surface',
      )}
    >
      <div
        className="min-w-0 flex-1 -indent-[2ch] whitespace-pre-wrap wrap-anywhere"
        style={{ paddingLeft: `${depth * 2 + 4}ch` }}
      >
        <Code {...props} />
        {comma && ','}
      </div>
      {note && <NoteText note={note} />}
    </div>
  );
}

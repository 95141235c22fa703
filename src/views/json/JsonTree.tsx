import { clsx } from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import type { Path } from '@/wire/findings/finding';
import { tryParse } from '@/wire/json';
import { JsonLine, type LineNote } from './JsonLine';
import { LongText } from './LongText';
import { Outline, PAGE, type Line, type Opened } from './outline';

const META = ['_meta'];
const NO_PATHS: Path[] = [];

interface JsonTreeProps {
  /** Shown as written. Text that is not JSON is shown as text. */
  text: string;
  /** Members with these keys start folded. The default is `_meta`. */
  foldedKeys?: readonly string[];
  /** Fields that start in view, wherever they are. */
  reveal?: readonly Path[];
  /** A note that repeats, as it would for each item of a list, is shown once. */
  noteFor?: (path: Path) => LineNote | undefined;
  /** Every size follows the font size set here. */
  className?: string;
}

function notesOf(lines: Line[], noteFor: JsonTreeProps['noteFor']): (LineNote | undefined)[] {
  const seen = new Set<string>();
  return lines.map(({ kind, path }) => {
    const note = kind === 'value' ? noteFor?.(path) : undefined;
    if (!note || (seen.has(note.text) && !note.tone)) return undefined;
    seen.add(note.text);
    return note;
  });
}

function Lines({
  outline,
  foldedKeys = META,
  reveal = NO_PATHS,
  noteFor,
}: Omit<JsonTreeProps, 'text'> & { outline: Outline }): ReactNode {
  const [chosen, setChosen] = useState<{ outline: Outline; opened: Opened }>();
  const opened =
    chosen?.outline === outline
      ? chosen.opened
      : reveal.reduce(
          (soFar, path) => outline.reveal(soFar, path),
          outline.open(new Map(), outline.json.root, foldedKeys),
        );
  const lines = outline.lines(opened);
  const notes = notesOf(lines, noteFor);
  return lines.map((line, position) => {
    const { start } = line.span;
    const shown = opened.get(start);
    const toggled = (): Opened =>
      shown === undefined
        ? outline.open(opened, line.span, foldedKeys)
        : new Map([...opened].filter(([other]) => other !== start));
    return (
      <JsonLine
        key={`${line.kind} ${start}`}
        outline={outline}
        line={line}
        shown={shown}
        note={notes[position]}
        onToggle={() => setChosen({ outline, opened: toggled() })}
        onMore={() => setChosen({ outline, opened: new Map(opened).set(start, (shown ?? 0) + PAGE) })}
      />
    );
  });
}

/** JSON that folds. It draws a few hundred lines at first, however large or deep the text is. */
export function JsonTree({ text, className = 'text-xs', ...rest }: JsonTreeProps): ReactNode {
  const outline = useMemo(() => (tryParse(text) === undefined ? undefined : new Outline(text)), [text]);
  return (
    <div className={clsx('@container w-full font-mono leading-[1.7]', className)}>
      {outline ? (
        <Lines outline={outline} {...rest} />
      ) : (
        <p className="whitespace-pre-wrap wrap-anywhere">
          <LongText text={text} />
        </p>
      )}
    </div>
  );
}

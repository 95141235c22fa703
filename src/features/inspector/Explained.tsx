import type { ReactNode } from 'react';
import { findingsOf } from '@/state/findings';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import type { LineNote } from '@/views/json/JsonLine';
import { JsonTree } from '@/views/json/JsonTree';
import { clip } from '@/wire/describe';
import type { Entry } from '@/wire/entry';
import { formatPath, type Path } from '@/wire/findings/finding';
import { dig } from '@/wire/json';
import { fieldNote } from '@/wire/notes/notes';
import { useDetailText } from './long-text';

/** As much of a path as the message has. A finding can be about a field that is missing. */
function presentPart(body: unknown, path: Path): Path {
  const missing = path.findIndex((_, at) => dig(body, ...path.slice(0, at + 1)) === undefined);
  return missing < 0 ? path : path.slice(0, missing);
}

/** The message as a tree, with a note beside each field that the protocol defines and a mark on each one at fault. */
export function Explained({
  entry,
  body,
  unfoldMeta,
}: {
  entry: Entry;
  body: unknown;
  unfoldMeta: boolean;
}): ReactNode {
  const { levels } = useText().inspector;
  const { words, notes } = useDetailText();
  const findings = findingsOf(useLab());
  const faults = findings
    .at(entry.index)
    .map(({ level, path }) => ({ level, path, present: presentPart(body, path) }));
  const subject = { entry, body, era: findings.eraOf(entry.index) };
  const noteFor = (path: Path): LineNote | undefined => {
    const fault = faults.find(
      ({ present }) => present.length === path.length && present.every((key, at) => key === path[at]),
    );
    const note = fieldNote(notes, subject, path);
    if (!fault || fault.path.length === 0) return note;
    const missing = fault.path.slice(path.length);
    const about = missing.length > 0 ? words.detail.missing(clip(formatPath(missing))) : note?.text;
    return { tone: fault.level, text: about ? `${levels[fault.level]} · ${about}` : levels[fault.level] };
  };
  // A model is sent every tool each time, which would bury the conversation.
  const folded = entry.event.kind === 'model' ? ['tools'] : unfoldMeta ? [] : ['_meta'];
  return (
    <JsonTree
      text={entry.event.raw}
      foldedKeys={folded}
      reveal={faults.map(({ present }) => present)}
      noteFor={noteFor}
      className="-ml-2 text-xs"
    />
  );
}

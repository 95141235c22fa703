import { Fragment, type ReactNode } from 'react';
import type { JsonObject } from '@/wire/json';
import { LongText } from '@/views/json/LongText';

/** Characters that draw nothing, or reorder what follows: they could hide a part of what is being approved. */
const UNSEEN = /[\p{Cf}\u2028\u2029]/gu;

function visible(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}

export function Arguments({ value }: { value: JsonObject }): ReactNode {
  const entries = Object.entries(value);
  if (entries.length === 0) return null;
  return (
    <dl className="grid grid-cols-[fit-content(40%)_1fr] gap-x-3 font-mono text-xs leading-5 wrap-anywhere">
      {entries.map(([name, item]) => (
        <Fragment key={name}>
          <dt className="text-muted">{visible(name)}</dt>
          <dd className="min-w-0 whitespace-pre-wrap">
            <LongText text={visible(JSON.stringify(item))} first={4000} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

import type { ReactNode } from 'react';
import { findingsOf } from '@/state/findings';
import { useLab } from '@/state/lab';
import { NoteText } from '@/views/json/JsonLine';
import { JsonTree } from '@/views/json/JsonTree';
import { LongText } from '@/views/json/LongText';
import type { HttpExchange, HttpHead } from '@/wire/http-exchange';
import { headerNote } from '@/wire/notes/notes';
import { useDetailText } from './long-text';

const MOST_HEADERS = 200;

function Head({ title, head: { event, index } }: { title: string; head: HttpHead }): ReactNode {
  const { notes, words } = useDetailText();
  const era = findingsOf(useLab()).eraOf(index);
  const line =
    event.status === undefined
      ? `${event.method} ${event.url}`
      : event.status === 0
        ? words.http.failed
        : `HTTP ${event.status}`;
  return (
    <div className="@container space-y-1">
      <h4 className="eyebrow">{title}</h4>
      <div className="font-mono text-xs leading-[1.7] wrap-anywhere">
        <p className="font-semibold">
          <LongText text={line} first={1000} />
        </p>
        {Object.entries(event.headers)
          .slice(0, MOST_HEADERS)
          .map(([name, value]) => {
            const note = event.purpose === 'fetch' ? undefined : headerNote(notes, name, era);
            return (
              <div key={name} className="gap-x-[1em] @md:flex">
                <p className="min-w-0 flex-1">
                  {name}:{' '}
                  <span className="text-server">
                    <LongText text={value} first={1000} />
                  </span>
                </p>
                {note && <NoteText note={note} />}
              </div>
            );
          })}
      </div>
      {event.raw && <JsonTree text={event.raw} className="border-t pt-1.5 text-xs" />}
    </div>
  );
}

export function HttpView({ exchange: { request, response } }: { exchange: HttpExchange }): ReactNode {
  const words = useDetailText().words.http;
  return (
    <div className="space-y-4">
      {request && <Head title={words.request} head={request} />}
      {response && <Head title={words.response} head={response} />}
    </div>
  );
}

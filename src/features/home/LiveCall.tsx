import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { askFirstQuestion, openFirstLab, type FirstAnswer } from '@/state/first-call';
import type { Lab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { useOpened } from '@/state/use-opened';
import { useMediaQuery } from '@/ui/use-media-query';
import { SequenceDiagram } from '@/views/sequence/SequenceDiagram';
import { useChanges } from '@/views/sequence/use-changes';
import { describe, formatDuration } from '@/wire/describe';

/** The exchange takes a few milliseconds, so its rows are drawn at a pace that one can follow. */
const ROW_MS = 650;

function Exchange({ lab, asked }: { lab: Lab; asked: number }): ReactNode {
  const text = useText();
  const { question } = text.home;
  const { trace } = lab;
  const atOnce = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [answer, setAnswer] = useState<FirstAnswer>();
  const [drawn, setDrawn] = useState(0);
  const [chosen, setChosen] = useState<number>();
  useChanges(trace);

  useEffect(() => {
    if (asked === 0) return undefined;
    let isCurrent = true;
    askFirstQuestion(lab, question).then((answered) => {
      if (!isCurrent) return;
      setAnswer(answered);
      setDrawn(1);
      setChosen(undefined);
    }, notifyError);
    return () => void (isCurrent = false);
  }, [lab, asked, question]);

  const total = answer?.entries.length ?? 0;
  const shown = atOnce ? total : drawn;
  useEffect(() => {
    if (shown === 0 || shown >= total) return undefined;
    const timer = setTimeout(() => setDrawn(shown + 1), ROW_MS);
    return () => clearTimeout(timer);
  }, [shown, total]);

  const opening = trace.entries.findIndex(({ event }) => event.kind === 'model');
  const before = opening < 0 ? trace.entries.length : opening;
  const rows = useMemo(
    () => [
      ...trace.entries.slice(0, before).filter(({ event }) => event.kind === 'mcp'),
      ...(answer?.entries.slice(0, shown) ?? []),
    ],
    [trace, before, answer, shown],
  );
  const current = trace.entries[chosen ?? -1] ?? answer?.entries[shown - 1];
  const finished = answer && shown === total && chosen === undefined;
  return (
    <>
      <SequenceDiagram
        trace={trace}
        rows={rows}
        servers={lab.autostart}
        selected={current?.index}
        onSelect={setChosen}
        className="text-xs"
      />
      <div aria-live="polite" className="flex h-22 shrink-0 flex-col justify-center border-t bg-surface px-5">
        {finished ? (
          <>
            <p data-testid="chat-answer" className="animate-rise truncate text-lg font-semibold text-model">
              {answer.text}
            </p>
            <p className="text-xs text-muted">
              {text.home.took(formatDuration(answer.ms))}{' '}
              <Link href="/learn/first-tool-call" className="link font-medium text-ink">
                {text.home.whatHappened}
              </Link>
            </p>
          </>
        ) : (
          <p className={current ? 'line-clamp-3 text-base' : 'text-muted'}>
            {current ? describe(current, text).summary : text.home.waiting}
          </p>
        )}
      </div>
    </>
  );
}

/** `asked` counts the clicks: each sends the question again. */
export default function LiveCall({ asked }: { asked: number }): ReactNode {
  const opened = useOpened(() => ({ lab: openFirstLab() }));
  return opened && <Exchange lab={opened.lab} asked={asked} />;
}

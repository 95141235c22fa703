import { Check, MousePointerClick, X } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { findingsOf } from '@/state/findings';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Badge } from '@/ui/Badge';
import { IconButton } from '@/ui/Button';
import { Empty } from '@/ui/Empty';
import { PaneHeader } from '@/ui/PaneHeader';
import { Tabs } from '@/ui/Tabs';
import { DiffView } from '@/views/DiffView';
import { LongText } from '@/views/json/LongText';
import { clip, describe, formatDuration } from '@/wire/describe';
import { bodyOf, durationOf, type Entry } from '@/wire/entry';
import { httpExchangeOf } from '@/wire/http-exchange';
import { DetailActions } from './DetailActions';
import { Explained } from './Explained';
import { FindingList } from './FindingList';
import { HttpView } from './HttpView';
import { useDetailText } from './long-text';
import { SignInSteps } from './SignInSteps';
import { select, useView, viewOf, type Tool } from './view';

type Tab = 'explained' | 'raw' | 'http' | 'original';

interface DetailProps {
  entry: Entry | undefined;
  tools: readonly Tool[];
  unfoldMeta: boolean;
}

function Facts({ entry }: { entry: Entry }): ReactNode {
  const { words } = useDetailText();
  const text = useText().inspector;
  const lab = useLab();
  const findings = findingsOf(lab);
  const { event, index, role, partner } = entry;
  const duration = durationOf(entry, lab.trace.entries);
  const clean =
    event.kind === 'mcp' &&
    !event.partial &&
    !event.app &&
    index < findings.checked &&
    (findings.levelOf(index) ?? 'hint') === 'hint';
  const moment = new Date(event.time).toLocaleTimeString([], {
    hour12: false,
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
    fractionalSecondDigits: 3,
  });
  return (
    <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
      {clean && (
        <Badge tone="ok">
          <Check aria-hidden size={11} />
          {words.detail.valid}
        </Badge>
      )}
      {event.kind === 'model' && <Badge tone="model">{words.detail.notMcp(clip(event.model, 40))}</Badge>}
      {event.kind === 'mcp' && event.touched && <Badge tone="warning">{text.touched[event.touched]}</Badge>}
      {event.kind === 'mcp' && event.partial && <Badge tone="warning">{words.detail.partial}</Badge>}
      {event.time !== 0 && <span className="tabular-nums">{moment}</span>}
      <span>{words.detail.size(event.raw.length)}</span>
      {duration !== undefined && <span>{words.detail.after(formatDuration(duration))}</span>}
      {partner === undefined ? (
        role === 'request' && <span>{words.detail.noReply}</span>
      ) : (
        <button type="button" className="link hover:text-ink" onClick={() => select(lab, partner)}>
          {role === 'request' ? words.detail.toReply : words.detail.toRequest}
        </button>
      )}
    </p>
  );
}

function Selected({ entry, tools, unfoldMeta }: DetailProps & { entry: Entry }): ReactNode {
  const text = useText();
  const { words } = useDetailText();
  const lab = useLab();
  const { entries } = lab.trace;
  const { event } = entry;
  const [wanted, setWanted] = useState<Tab>('explained');
  const base = entries[useView((view) => view.base) ?? -1];
  const body = useMemo(() => bodyOf(entry), [entry]);
  const { label, summary } = useMemo(() => describe(entry, text), [entry, text]);
  const http = httpExchangeOf(entry, entries);
  const original = event.kind === 'mcp' ? event.original : undefined;
  const tabs = (
    [
      'explained',
      'raw',
      http && event.kind === 'mcp' && 'http',
      original !== undefined && 'original',
    ] as const
  )
    .filter((id) => typeof id === 'string')
    .map((id) => ({ id, label: words.detail.tabs[id] }));
  const tab = tabs.some(({ id }) => id === wanted) ? wanted : 'explained';
  const isReply = entry.role === 'result' || entry.role === 'error';
  const title =
    entry.method !== undefined && isReply
      ? words.detail.replyTo(clip(entry.method))
      : entry.role === 'note'
        ? event.kind
        : label;

  const content = (): ReactNode => {
    if (base && base !== entry) return <DiffView before={base.event.raw} after={event.raw} />;
    if (tab === 'original') return <DiffView before={original ?? ''} after={event.raw} />;
    if (tab === 'raw') {
      return (
        <pre
          data-testid="trace-raw"
          className="font-mono text-xs leading-5 whitespace-pre-wrap wrap-anywhere"
        >
          <LongText text={event.raw} />
        </pre>
      );
    }
    if (http && (tab === 'http' || event.kind === 'http')) return <HttpView exchange={http} />;
    return <Explained entry={entry} body={body} unfoldMeta={unfoldMeta} />;
  };
  return (
    <section
      data-testid="trace-detail"
      aria-label={words.detail.label}
      className="flex min-h-0 flex-1 flex-col"
    >
      <PaneHeader className="h-10! bg-surface">
        <h3 className="min-w-0 flex-1 truncate pl-1.5 font-mono text-xs font-semibold">{title}</h3>
        <Tabs
          label={words.detail.views}
          tabs={tabs}
          selected={tab}
          onSelect={setWanted}
          className="*:px-2 *:text-xs"
        />
        <IconButton icon={X} label={text.common.close} onClick={() => select(lab, undefined)} />
      </PaneHeader>
      <div key={entry.index} className="min-h-0 flex-1 space-y-2.5 overflow-y-auto px-3.5 pt-2.5 pb-4">
        <div className="space-y-1">
          <p className="font-medium wrap-anywhere">{summary}</p>
          <Facts entry={entry} />
        </div>
        <DetailActions entry={entry} http={http} tools={tools} />
        {base && (
          <p className="flex items-center gap-2 rounded-lg bg-host-soft py-0.5 pr-0.5 pl-2.5 text-xs text-host">
            <span className="min-w-0 flex-1 wrap-anywhere">
              {base === entry ? words.diff.chooseOther : words.diff.against(describe(base, text).label)}
            </span>
            <IconButton
              icon={X}
              label={words.diff.stop}
              onClick={() => viewOf(lab).setState({ base: undefined })}
            />
          </p>
        )}
        <FindingList findings={findingsOf(lab).at(entry.index)} />
        {event.kind === 'http' && <SignInSteps event={event} />}
        {content()}
      </div>
    </section>
  );
}

export default function Detail({ entry, ...rest }: DetailProps): ReactNode {
  const { words } = useDetailText();
  const findings = findingsOf(useLab());
  useEffect(() => findings.hurry(), [findings]);
  if (entry) return <Selected entry={entry} {...rest} />;
  return (
    <Empty icon={MousePointerClick} title={words.detail.none}>
      {words.detail.noneHelp}
    </Empty>
  );
}

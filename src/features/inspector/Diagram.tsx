import { ArrowRightLeft, SearchX } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { gateOf } from '@/host/gate';
import { findingsOf } from '@/state/findings';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Empty } from '@/ui/Empty';
import { SequenceDiagram } from '@/views/sequence/SequenceDiagram';
import type { Entry } from '@/wire/entry';
import { NO_FILTER, select, useView, viewOf } from './view';

export function Diagram({ rows, withModel }: { rows: readonly Entry[]; withModel: boolean }): ReactNode {
  const words = useText().inspector;
  const lab = useLab();
  const { trace } = lab;
  const { filter, following, anchor, pinned } = useView((view) => view);
  const selected = useFocus((focus) => focus.entry);
  const onFollowing = useCallback((follows: boolean) => viewOf(lab).setState({ following: follows }), [lab]);
  const only = useMemo(() => (filter.server === undefined ? undefined : [filter.server]), [filter.server]);
  const { held } = gateOf(trace);

  if (trace.entries.length === 0 && !held) {
    return (
      <Empty icon={ArrowRightLeft} title={words.empty}>
        {words.emptyHelp}
      </Empty>
    );
  }
  if (rows.length === 0 && !held) {
    const showAll = (
      <Button onClick={() => viewOf(lab).setState({ filter: NO_FILTER })}>{words.showAll}</Button>
    );
    return <Empty icon={SearchX} title={words.noMatch} actions={showAll} />;
  }
  return (
    <SequenceDiagram
      trace={trace}
      rows={rows}
      servers={only}
      withModel={withModel && (!only || held !== undefined)}
      selected={selected}
      anchor={anchor}
      onSelect={(index, extend) => select(lab, index, extend)}
      following={following}
      onFollowing={onFollowing}
      held={held}
      levelOf={findingsOf(lab).levelOf}
      pinned={pinned}
    />
  );
}

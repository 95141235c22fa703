import { useDeferredValue, type ReactNode } from 'react';
import { gateOf } from '@/host/gate';
import { findingsOf } from '@/state/findings';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Split } from '@/ui/Split';
import { lazy } from '@/ui/lazy';
import { useChanges } from '@/views/sequence/use-changes';
import { Diagram } from './Diagram';
import { StatusBar } from './StatusBar';
import { Toolbar } from './Toolbar';
import { useRows } from './use-rows';
import { TOOLS, useView } from './view';

const Composer = lazy(() => import('./Composer'));
const Detail = lazy(() => import('./Detail'));
const EraComparison = lazy(() => import('./eras/EraComparison'));
const FilterBar = lazy(() => import('./FilterBar'));
const PausePanel = lazy(() => import('./PausePanel'));

/** With no props it only shows: search, filters, the detail view and export. A page asks for the rest. */
interface InspectorPaneProps {
  /** Unfolds `_meta` in the detail view. */
  meta?: boolean;
  /** Offers the composer, and "Edit and resend". `open` starts with the composer showing. */
  compose?: boolean | 'open';
  /** Offers to pause the wire. */
  pause?: boolean;
  /** Offers to run one action in both protocol eras. */
  compare?: boolean;
  /** Offers to clear the trace. */
  clear?: boolean;
  /** Leads from a message to the code that registered its tool, for a page that has the editor. */
  code?: boolean;
  /** Puts the detail view beside the diagram, not under it. */
  wide?: boolean;
  /** Whether the model has a lane. */
  withModel?: boolean;
}

export function InspectorPane(props: InspectorPaneProps): ReactNode {
  const { meta = false, wide = false, withModel = true } = props;
  const tools = TOOLS.filter((tool) => props[tool]);
  const text = useText();
  const lab = useLab();
  const { trace } = lab;
  const [gate, findings] = [gateOf(trace), findingsOf(lab)];
  useChanges(trace);
  useChanges(gate);
  useChanges(findings);
  const rows = useRows();
  const entry = trace.entries[useFocus((focus) => focus.entry) ?? -1];
  const composing =
    useView((view) => view.composing ?? props.compose === 'open') && tools.includes('compose');

  // Deferred, so that the diagram stays in place while the code for one of these is loading.
  const detailed = useDeferredValue(entry !== undefined || wide, false);
  const composer = useDeferredValue(composing, false);
  const filtering = useDeferredValue(useView((view) => view.filtering));
  const comparing = useDeferredValue(useView((view) => view.comparingEras));
  const paused = useDeferredValue(gate.breakpoint !== undefined);

  const diagram = (
    <>
      <Diagram rows={rows} withModel={withModel} />
      {paused && <PausePanel />}
      <StatusBar shown={rows.length} />
    </>
  );
  return (
    <div
      data-testid="trace"
      data-count={trace.entries.length}
      data-findings={findings.counts.error + findings.counts.warning}
      data-checked={findings.checked}
      className="@container/wire flex min-h-0 flex-1 flex-col"
    >
      <Toolbar tools={tools} rows={rows} composing={composing} />
      {filtering && <FilterBar />}
      {comparing && <EraComparison />}
      <Split
        direction={wide ? 'horizontal' : 'vertical'}
        label={text.common.resize}
        parts={[
          { id: 'diagram', content: diagram },
          composer && { id: 'composer', size: '29%', content: <Composer /> },
          detailed && {
            id: 'detail',
            size: composer ? '33%' : wide ? '50%' : '46%',
            content: <Detail entry={entry} tools={tools} unfoldMeta={meta} />,
          },
        ]}
      />
    </div>
  );
}

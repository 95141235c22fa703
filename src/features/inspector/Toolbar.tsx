import { Columns2, Download, Ellipsis, ListFilter, Pause, PenLine, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { gateOf } from '@/host/gate';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyError, notifyUndoable } from '@/state/notices';
import { Button, IconButton } from '@/ui/Button';
import { Menu } from '@/ui/Menu';
import { PaneHeader } from '@/ui/PaneHeader';
import type { Entry } from '@/wire/entry';
import { setFilter, useView, viewOf, type Tool } from './view';

interface ToolbarProps {
  tools: readonly Tool[];
  rows: readonly Entry[];
  composing: boolean;
}

function withExports(use: (exports: typeof import('./exports')) => unknown): () => void {
  return () => void import('./exports').then(use).catch(notifyError);
}

export function Toolbar({ tools, rows, composing }: ToolbarProps): ReactNode {
  const words = useText().inspector;
  const lab = useLab();
  const view = viewOf(lab);
  const gate = gateOf(lab.trace);
  const { filter, filtering, anchor } = useView((state) => state);
  const paused = gate.breakpoint !== undefined;
  const picture = {
    hint: anchor === undefined ? words.ofShown : words.ofSelected,
    disabled: rows.length === 0,
  };
  const ifRoom = tools.includes('pause') && tools.includes('compose') ? '@max-md/wire:sr-only' : undefined;
  const [, navigate] = useLocation();
  const present = async (): Promise<void> => {
    const { presentedTrace, showOfTrace } = await import('@/state/show');
    presentedTrace.setState({ show: showOfTrace(lab, rows) });
    navigate('/present/trace');
  };
  const items = [
    { ...picture, label: words.copyMermaid, run: withExports(({ copyMermaid }) => copyMermaid(lab, rows)) },
    { ...picture, label: words.saveSvg, run: withExports(({ saveSvg }) => saveSvg(lab, rows)) },
    { label: words.present, disabled: rows.length === 0, run: () => void present().catch(notifyError) },
    tools.includes('clear') && {
      label: words.clear,
      startsGroup: true,
      run: () => notifyUndoable((text) => text.inspector.cleared, lab.trace.clear()),
    },
  ].filter((item) => item !== false);
  const toggleFilters = (): void =>
    view.setState({ filtering: !filtering, ...(filtering && { filter: { query: filter.query } }) });
  return (
    <PaneHeader title={words.title} className="gap-0.5!">
      <label className="relative mr-1 flex max-w-md min-w-0 flex-1 items-center">
        <Search aria-hidden size={13} className="pointer-events-none absolute left-2 text-muted" />
        <input
          type="search"
          data-testid="trace-search"
          aria-label={words.search}
          placeholder={words.search}
          value={filter.query}
          onChange={(event) => setFilter(lab, { query: event.target.value })}
          className="field min-h-7 w-full border-line py-0 pr-1 pl-6.5 text-xs"
        />
      </label>
      <IconButton icon={ListFilter} label={words.filter} aria-pressed={filtering} onClick={toggleFilters} />
      <span className="ml-auto" />
      {tools.includes('pause') && (
        <Button
          variant="quiet"
          size="small"
          icon={Pause}
          title={words.pauseHelp}
          aria-pressed={paused}
          onClick={() => (paused ? gate.resume() : gate.pause())}
        >
          <span className={ifRoom}>{words.pause}</span>
        </Button>
      )}
      {tools.includes('compose') && (
        <Button
          variant="quiet"
          size="small"
          icon={PenLine}
          title={words.composeHelp}
          aria-pressed={composing}
          onClick={() => view.setState({ composing: !composing })}
        >
          <span className={ifRoom}>{words.compose}</span>
        </Button>
      )}
      {tools.includes('compare') && (
        <IconButton
          icon={Columns2}
          label={words.compareEras}
          onClick={() => view.setState({ comparingEras: true })}
        />
      )}
      <IconButton
        icon={Download}
        label={words.export}
        data-testid="export-trace"
        onClick={withExports(({ saveTrace }) => saveTrace(lab))}
      />
      <Menu items={items}>{(trigger) => <IconButton icon={Ellipsis} label={words.more} {...trigger} />}</Menu>
    </PaneHeader>
  );
}

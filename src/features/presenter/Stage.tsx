import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Show } from '@/state/show';
import { useClassroomText } from '@/views/classroom-text';
import { JsonTree } from '@/views/json/JsonTree';
import { SequenceDiagram } from '@/views/sequence/SequenceDiagram';
import type { Entry } from '@/wire/entry';
import type { Scene } from './use-scene';

/** What would bury the point, from the back of a room. A click unfolds it. */
const BULK = [
  'usage',
  'inputSchema',
  'input_schema',
  'annotations',
  'clientInfo',
  'capabilities',
  'io.modelcontextprotocol/clientCapabilities',
];

function toEnd(box: HTMLElement | null): void {
  box?.scrollTo({ top: box.scrollHeight });
}

function Message({ entry: { event, role }, meta }: { entry: Entry; meta?: boolean }): ReactNode {
  const label = useClassroomText().present.message;
  const isToModel = event.kind === 'model' && role === 'request';
  const folded = useMemo(
    () => [...BULK, ...(meta ? [] : ['_meta']), ...(isToModel ? ['tools'] : [])],
    [meta, isToModel],
  );
  return (
    // A request to the model repeats the conversation, and its news is at the end.
    <div
      ref={isToModel ? toEnd : undefined}
      role="group"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
      tabIndex={0}
      className="min-h-0 flex-1 overflow-y-auto p-[0.8em] -outline-offset-2"
    >
      <JsonTree text={event.raw} foldedKeys={folded} className="text-[0.92em]" />
    </div>
  );
}

export function Stage({ show, scene, asking }: { show: Show; scene: Scene; asking: boolean }): ReactNode {
  const text = useClassroomText().present;
  const { lab, demo, rows } = useStore(show);
  const { position, entry, next } = scene;
  const past = useMemo(() => rows.slice(0, position + 1), [rows, position]);
  const servers = useMemo(
    () => demo && lab.originals.flatMap(({ kind, name }) => (kind === 'server' ? [name] : [])),
    [demo, lab],
  );
  return (
    <div className="grid min-h-0 flex-1 gap-[1em] px-[1.2em] max-md:grid-rows-2 md:grid-cols-2">
      <div className="card flex min-h-0 min-w-0 flex-col overflow-hidden bg-page">
        <SequenceDiagram
          trace={lab.trace}
          rows={past}
          servers={servers}
          selected={entry?.index}
          held={asking ? undefined : next}
          following
          untimed={demo !== undefined}
          className="text-[0.85em]"
        />
      </div>
      <div className="card flex min-h-0 min-w-0 flex-col overflow-hidden bg-page">
        {entry && !asking ? (
          <Message key={entry.index} entry={entry} meta={demo?.meta} />
        ) : (
          <div className="m-auto space-y-[0.5em] p-[1.5em] text-center text-balance">
            <p
              className={
                asking ? 'text-[2.2em]/tight font-semibold text-host' : 'text-[1.3em]/snug font-medium'
              }
            >
              {asking ? text.question : text.begin}
            </p>
            <p className="text-muted">{asking ? text.questionHelp : demo && text.scripted}</p>
          </div>
        )}
      </div>
    </div>
  );
}

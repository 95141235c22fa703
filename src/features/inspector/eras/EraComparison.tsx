import { Play } from 'lucide-react';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { EMPTY_LISTING } from '@/host/listing';
import { focusOf } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { JsonInput } from '@/views/form/JsonInput';
import { subjectOf } from '@/wire/describe';
import { bodyOf, type Entry } from '@/wire/entry';
import type { Era } from '@/wire/events';
import { dig, isObject, tryParse } from '@/wire/json';
import { Choice } from '../Choice';
import { useToolText } from '../long-text';
import { useRunning } from '../use-running';
import { viewOf } from '../view';
import { Exchanges } from './Exchanges';
import { actionsFor, startTrial, type Trial } from './trial';

interface Choices {
  label?: string;
  args?: string;
}

/** Starts from the selected call or, failing that, from the latest one. */
function recalled(entries: readonly Entry[], selected: number | undefined): Choices {
  const isCall = (entry: Entry | undefined): boolean =>
    entry?.role === 'request' && /\/(call|read|get)$/.test(entry.method ?? '');
  const call = [entries[entries[selected ?? -1]?.thread ?? -1], entries.findLast(isCall)].find(isCall);
  if (!call) return {};
  const body = bodyOf(call);
  return {
    label: `${call.method} ${subjectOf(body)}`,
    args: JSON.stringify(dig(body, 'params', 'arguments') ?? {}),
  };
}

export default function EraComparison(): ReactNode {
  const text = useText();
  const { eras: words, compose } = useToolText();
  const lab = useLab();
  const [projectId, setProjectId] = useState<string>();
  const { options, id, server } = useRunning(projectId);
  const [chosen, choose] = useState(() => recalled(lab.trace.entries, focusOf(lab).getState().entry));
  const [trials, setTrials] = useState<Record<Era, Trial> & { count: number }>();
  useEffect(
    () => () => {
      trials?.legacy.lab.close();
      trials?.modern.lab.close();
    },
    [trials],
  );

  const actions = actionsFor(server?.listing ?? EMPTY_LISTING);
  const action = actions.find(({ label }) => label === chosen.label);
  const written = action?.blank ? (chosen.args ?? JSON.stringify(action.blank)) : '{}';
  const args = tryParse(written.trim() || '{}');
  const run = (event: FormEvent): void => {
    event.preventDefault();
    if (id === undefined || !isObject(args)) return;
    const start = (era: Era): Trial =>
      startTrial(lab, id, era, action && ((connection) => action.run(connection, args)));
    setTrials({ legacy: start('legacy'), modern: start('modern'), count: (trials?.count ?? 0) + 1 });
  };
  return (
    <Dialog
      wide
      title={words.title}
      closeLabel={text.common.close}
      onClose={() => viewOf(lab).setState({ comparingEras: false })}
    >
      <form onSubmit={run} className="space-y-3">
        <p className="text-muted">{id === undefined ? text.inspector.notRunning : words.help}</p>
        <div className="flex flex-wrap items-center gap-1.5">
          <Choice label={compose.server} options={options} value={id} onChange={setProjectId} />
          <Choice
            label={words.action}
            none={words.connectOnly}
            options={actions.map(({ label }) => [label, label])}
            value={action?.label}
            onChange={(label) => choose({ label })}
            className="max-w-72!"
          />
          <Button
            type="submit"
            variant="primary"
            size="small"
            icon={Play}
            data-autofocus
            disabled={id === undefined || !isObject(args)}
          >
            {words.run}
          </Button>
        </div>
        {action?.blank && (
          <JsonInput
            aria-label={words.arguments}
            text={written}
            onText={(typed) => choose({ ...chosen, args: typed })}
          />
        )}
        {trials && <Exchanges key={trials.count} legacy={trials.legacy} modern={trials.modern} />}
      </form>
    </Dialog>
  );
}

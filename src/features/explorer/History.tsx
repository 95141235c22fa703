import { GitCompareArrows, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Catalogue } from '@/i18n/catalogue';
import { explorerOf, type Call } from '@/state/explorer';
import type { Item } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { IconButton } from '@/ui/Button';
import { DiffView } from '@/views/DiffView';
import { Pending, Verdict } from './CallView';

function recordOf({ values, outcome }: Call, text: Catalogue): string {
  const error =
    outcome?.kind === 'error' ? { code: outcome.code, message: outcome.message(text) } : undefined;
  return JSON.stringify({
    arguments: values,
    result: outcome && 'result' in outcome ? outcome.result : undefined,
    error,
  });
}

/** Earlier calls of an item, each to run again or to compare with the latest. */
export default function History({
  projectId,
  item,
  calls: [latest, ...earlier],
}: {
  projectId: string;
  item: Item;
  calls: Call[];
}): ReactNode {
  const text = useText();
  const { fill, run } = explorerOf(useLab()).getState();
  const [compared, setCompared] = useState<number>();
  const repeat = ({ values }: Call): void => {
    fill(projectId, item, values);
    void run(projectId, item, values, { fresh: true });
  };
  return (
    <section aria-label={text.explorer.earlier}>
      <h3 className="eyebrow mb-1">{text.explorer.earlier}</h3>
      <ul className="divide-y">
        {earlier.map((call) => (
          <li key={call.id} className="space-y-1.5 py-1">
            <div className="flex items-center gap-2 text-xs">
              <code className="min-w-0 flex-1 truncate text-muted">
                {JSON.stringify(call.values).slice(0, 200)}
              </code>
              {call.outcome ? <Verdict outcome={call.outcome} /> : <Pending call={call} />}
              <div className="flex">
                <IconButton
                  icon={GitCompareArrows}
                  label={text.explorer.compare}
                  aria-pressed={compared === call.id}
                  onClick={() => setCompared(compared === call.id ? undefined : call.id)}
                />
                <IconButton icon={RotateCw} label={text.explorer.runAgain} onClick={() => repeat(call)} />
              </div>
            </div>
            {compared === call.id && latest?.outcome && (
              <DiffView before={recordOf(call, text)} after={recordOf(latest, text)} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Choice } from './Choice';
import { useToolText } from './long-text';
import { optionsFor, useMethods } from './use-methods';
import { setFilter, useView } from './view';

export default function FilterBar(): ReactNode {
  const words = useToolText().filters;
  const title = useText().inspector.filter;
  const lab = useLab();
  const filter = useView((view) => view.filter);
  const methods = useMethods();
  return (
    <div
      role="group"
      aria-label={title}
      className="flex shrink-0 flex-wrap items-center gap-1 border-b bg-surface px-2 py-1.5"
    >
      <Choice
        label={words.server}
        none={words.anyServer}
        options={optionsFor(lab.trace.servers)}
        value={filter.server}
        onChange={(server) => setFilter(lab, { server })}
      />
      <Choice
        label={words.party}
        none={words.anyParty}
        options={(['model', 'host', 'server'] as const).map((party) => [party, words.from[party]])}
        value={filter.party}
        onChange={(party) => setFilter(lab, { party })}
      />
      <Choice
        label={words.method}
        none={words.anyMethod}
        options={optionsFor(methods)}
        value={filter.method}
        onChange={(method) => setFilter(lab, { method })}
      />
      <div className="flex gap-0.5">
        {(['failures', 'findings', 'pinned'] as const).map((flag) => (
          <Button
            key={flag}
            variant="quiet"
            size="small"
            aria-pressed={filter[flag] ?? false}
            onClick={() => setFilter(lab, { [flag]: !filter[flag] })}
          >
            {words[flag]}
          </Button>
        ))}
      </div>
    </div>
  );
}

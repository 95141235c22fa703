import { clsx } from 'clsx';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useLanguage, useText } from '@/state/language';
import { askScripts, useSuggestions } from '@/state/suggestions';

export function Suggestions({ className }: { className: string }): ReactNode {
  const lab = useLab();
  const language = useLanguage();
  return (
    <div role="group" aria-label={useText().chat.suggestions} className={clsx('flex gap-1.5', className)}>
      {useSuggestions().map(({ label, scripts }) => {
        const isDemo = scripts.length > 1 || scripts[0]?.servers !== undefined;
        return (
          <button
            key={label.en}
            type="button"
            data-testid="suggestion"
            onClick={() => void askScripts(lab, scripts)}
            className={clsx(
              'flex items-center gap-1.5 rounded-2xl border px-3 py-1 text-left text-xs leading-5 -outline-offset-1 transition-colors',
              isDemo
                ? 'border-host/25 bg-host-soft font-medium text-host hover:border-host'
                : 'bg-raised hover:border-line-strong hover:bg-surface',
            )}
          >
            {isDemo && <Play aria-hidden size={10} className="shrink-0 fill-current" />}
            {label[language]}
          </button>
        );
      })}
    </div>
  );
}

import { clsx } from 'clsx';
import { Braces, FileText, MessageSquareText, Wrench } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { explorerOf } from '@/state/explorer';
import { useLab } from '@/state/lab';
import type { ListedItem } from './items';

export const KIND_ICONS = { tool: Wrench, resource: FileText, template: Braces, prompt: MessageSquareText };

interface ItemButtonProps {
  projectId: string;
  item: ListedItem;
  selected: boolean;
  /** Stands in a row, where no heading tells its kind. */
  chip?: boolean;
}

export const ItemButton = memo(function ItemButton({
  projectId,
  item,
  selected,
  chip,
}: ItemButtonProps): ReactNode {
  const lab = useLab();
  const { kind, name, label } = item;
  const Icon = KIND_ICONS[kind];
  return (
    <button
      type="button"
      data-testid={kind}
      data-name={name}
      title={name}
      aria-current={selected || undefined}
      onClick={() => explorerOf(lab).getState().open(projectId, { kind, name })}
      className={clsx(
        'flex h-6.5 items-center gap-1.5 rounded-md px-2 text-left font-mono text-xs -outline-offset-2 hover:bg-sunken aria-[current]:bg-server-soft aria-[current]:text-server',
        chip
          ? 'max-w-full border bg-raised aria-[current]:border-server/30'
          : 'w-full [contain-intrinsic-size:auto_1.625rem] [content-visibility:auto]',
      )}
    >
      {chip && <Icon aria-hidden size={12} className="shrink-0 text-muted" />}
      <span className="truncate">{label}</span>
    </button>
  );
});

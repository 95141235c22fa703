import { Braces, Code, Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { focusOf, type Item } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useProject } from '@/state/projects';
import { Badge } from '@/ui/Badge';
import { IconButton } from '@/ui/Button';
import { JsonTree } from '@/views/json/JsonTree';
import { LongText } from '@/views/json/LongText';
import type { Described } from './describe-item';

export interface ItemProps {
  projectId: string;
  item: Item;
  described: Described;
}

const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'] as const;

export function ItemHeader({ projectId, item, described: { definition, tool } }: ItemProps): ReactNode {
  const text = useText().explorer;
  const { showCode, showItem } = focusOf(useLab()).getState();
  const hasCode = useProject(projectId) !== undefined;
  const [showsDefinition, setShowsDefinition] = useState(false);
  const { title, description } = definition;
  return (
    <div className="space-y-1">
      <div className="flex items-start gap-0.5">
        <div className="mr-auto flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className="min-w-0 font-mono text-base font-semibold wrap-anywhere">{item.name}</h2>
          {title && <span className="min-w-0 text-muted wrap-anywhere">{title}</span>}
          {HINTS.map(
            (hint) =>
              tool?.annotations?.[hint] === true && (
                <Badge key={hint} title={hint} tone={hint === 'destructiveHint' ? 'warning' : 'plain'}>
                  {text.hints[hint]}
                </Badge>
              ),
          )}
        </div>
        <IconButton
          icon={Braces}
          label={text.definition}
          aria-pressed={showsDefinition}
          onClick={() => setShowsDefinition(!showsDefinition)}
        />
        {hasCode && (
          <IconButton
            icon={Code}
            label={text.showCode}
            onClick={() => showCode(projectId, { name: definition.name })}
          />
        )}
        <IconButton icon={Info} label={text.aboutServer} onClick={() => showItem(projectId, undefined)} />
      </div>
      {description && (
        <p className="whitespace-pre-line text-muted wrap-anywhere">
          <LongText text={description} first={2000} />
        </p>
      )}
      {showsDefinition && (
        <div className="rounded-lg border bg-surface p-2">
          <JsonTree text={JSON.stringify(definition)} />
        </div>
      )}
    </div>
  );
}

import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { offerTools, type OfferedTool, type ServerTool } from '@/agent/convert/tools';
import { estimateTokens, type ModelTool } from '@/agent/messages';
import { grouped } from '@/i18n/numbers';
import { approvalsOf, ruleKey } from '@/state/approvals';
import { useServerTools } from '@/state/chat-tools';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useModelKind } from '@/state/models';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { JsonTree } from '@/views/json/JsonTree';
import Adaptations from '../Adaptations';
import type { DialogProps } from '../dialog';
import { Disclosure } from '@/ui/Disclosure';
import { usePanelText } from '@/views/panel-text';

const CLICKING_PAUSE_MS = 400;

/** Claude's own count where Claude is the model, and an estimate otherwise or until then. */
function Cost({ definitions }: { definitions: ModelTool[] }): ReactNode {
  const text = usePanelText().tools;
  const isClaude = useModelKind() === 'claude';
  const [counted, setCounted] = useState<{ of: ModelTool[]; tokens?: number }>();
  useEffect(() => {
    if (!isClaude || definitions.length === 0) return undefined;
    const count = async (): Promise<void> =>
      setCounted({ of: definitions, tokens: await (await import('@/state/claude')).toolTokens(definitions) });
    const timer = setTimeout(() => void count().catch(() => {}), CLICKING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isClaude, definitions]);
  const estimate = definitions.reduce((sum, definition) => sum + estimateTokens(definition), 0);
  return (
    <p data-testid="tools-cost" className="mb-3 text-muted">
      {counted?.of === definitions && counted.tokens !== undefined
        ? text.counted(grouped(counted.tokens))
        : text.estimate(grouped(estimate))}
    </p>
  );
}

function ToolRow({ tool, offered }: { tool: ServerTool; offered?: OfferedTool }): ReactNode {
  const text = usePanelText().tools;
  const { setRule, standingPermit } = approvalsOf(useLab()).getState();
  const permit = standingPermit(tool);
  return (
    <li className="border-t py-2">
      <div className="flex flex-wrap items-center gap-x-2">
        <label className="mr-auto flex min-h-7 min-w-0 cursor-pointer items-center gap-2">
          <input
            type="checkbox"
            role="switch"
            aria-checked={Boolean(offered)}
            aria-label={text.offer(tool.tool.name)}
            checked={Boolean(offered)}
            onChange={() => setRule(tool, { off: Boolean(offered) })}
          />
          <span className="font-mono font-semibold wrap-anywhere">{tool.tool.name}</span>
          <span className="text-xs text-server">{tool.server.name}</span>
        </label>
        {offered && <Badge tone={permit ? 'plain' : 'warning'}>{text[permit ?? 'asks']}</Badge>}
        {offered && permit === 'remembered' && (
          <Button size="small" onClick={() => setRule(tool, { always: false })}>
            {text.revoke}
          </Button>
        )}
      </div>
      {offered && (
        <div className="pl-5">
          {offered.adaptations.length > 0 && <Adaptations adaptations={offered.adaptations} />}
          <Disclosure
            summary={`${text.definition} · ${text.cost(String(estimateTokens(offered.definition)))}`}
          >
            <JsonTree text={JSON.stringify(offered.definition)} />
          </Disclosure>
        </div>
      )}
    </li>
  );
}

export default function ToolsDialog({ onClose }: DialogProps): ReactNode {
  const text = usePanelText().tools;
  const { all, on } = useServerTools();
  const offered = useMemo(() => new Map(offerTools(on).map((tool) => [ruleKey(tool), tool])), [on]);
  const definitions = useMemo(() => Array.from(offered.values(), (tool) => tool.definition), [offered]);
  return (
    <Dialog title={text.title} closeLabel={useText().common.close} onClose={onClose}>
      {all.length === 0 ? <p className="text-muted">{text.none}</p> : <Cost definitions={definitions} />}
      <ul>
        {all.map((tool, index) => (
          <ToolRow key={index} tool={tool} offered={offered.get(ruleKey(tool))} />
        ))}
      </ul>
    </Dialog>
  );
}

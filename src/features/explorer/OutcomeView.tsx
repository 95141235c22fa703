import type { CallToolResult } from '@modelcontextprotocol/client';
import { useMemo, type ReactNode } from 'react';
import type { Outcome } from '@/state/item-calls';
import { useText } from '@/state/language';
import { Badge } from '@/ui/Badge';
import { Callout } from '@/ui/Callout';
import { lazy, Suspense } from '@/ui/lazy';
import { Content } from '@/views/content/Content';
import { FaultList } from '@/views/form/FaultList';
import { faultsOf } from '@/views/form/read-form';
import { JsonTree } from '@/views/json/JsonTree';
import { LongText } from '@/views/json/LongText';

const ResourceContents = lazy(async () => ({
  default: (await import('@/views/content/ResourceContents')).ResourceContents,
}));

const MOST_PARTS = 200;

function Structured({
  result: { structuredContent, isError },
  schema,
}: {
  result: CallToolResult;
  schema: unknown;
}): ReactNode {
  const text = useText().explorer;
  const json = useMemo(() => JSON.stringify(structuredContent), [structuredContent]);
  const isChecked = schema !== undefined && !isError;
  const faults = useMemo(
    () => (isChecked && structuredContent !== undefined ? faultsOf(schema, structuredContent) : []),
    [isChecked, schema, structuredContent],
  );
  if (structuredContent === undefined)
    return isChecked && <Callout tone="error">{text.structuredMissing}</Callout>;
  return (
    <div className="space-y-1.5">
      <p className="eyebrow flex items-center gap-2">
        <code>structuredContent</code>
        {isChecked && (
          <Badge tone={faults.length > 0 ? 'error' : 'ok'}>
            {faults.length > 0 ? text.breaksSchema : text.fitsSchema}
          </Badge>
        )}
      </p>
      <FaultList faults={faults} tone="warning" />
      <JsonTree text={json} />
    </div>
  );
}

export function OutcomeView({
  outcome,
  onOpenResource,
}: {
  outcome: Outcome;
  onOpenResource: (uri: string) => void;
}): ReactNode {
  const text = useText();
  const nothing = <p className="text-muted italic">{text.explorer.noContent}</p>;
  const rest = (parts: unknown[]): ReactNode =>
    parts.length === 0
      ? nothing
      : parts.length > MOST_PARTS && (
          <p className="text-muted">{text.explorer.restOnWire(parts.length - MOST_PARTS)}</p>
        );
  switch (outcome.kind) {
    case 'tool': {
      const { content, structuredContent } = outcome.result;
      return (
        <>
          {content.length > 0 ? (
            <Content blocks={content} onOpenResource={onOpenResource} />
          ) : (
            structuredContent === undefined && nothing
          )}
          <Structured result={outcome.result} schema={outcome.outputSchema} />
        </>
      );
    }
    case 'resource':
      return (
        <Suspense fallback={text.common.loading}>
          {outcome.result.contents.slice(0, MOST_PARTS).map((contents, index) => (
            <ResourceContents key={index} contents={contents} />
          ))}
          {rest(outcome.result.contents)}
        </Suspense>
      );
    case 'prompt':
      return (
        <>
          {outcome.result.messages.slice(0, MOST_PARTS).map(({ role, content }, index) => (
            <div key={index} className="space-y-1">
              <Badge tone={role === 'user' ? 'host' : 'model'}>{role}</Badge>
              <Content blocks={[content]} onOpenResource={onOpenResource} />
            </div>
          ))}
          {rest(outcome.result.messages)}
        </>
      );
    case 'error':
      return (
        <>
          <p className="whitespace-pre-line wrap-anywhere">
            {outcome.code !== undefined && (
              <code className="mr-2 font-semibold text-danger">{outcome.code}</code>
            )}
            <LongText text={outcome.message(text)} />
          </p>
          {outcome.data !== undefined && <JsonTree text={JSON.stringify(outcome.data)} />}
        </>
      );
    case 'cancelled':
      return <p className="text-muted">{text.explorer.cancelled}</p>;
  }
}

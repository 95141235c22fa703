import type { ReactNode } from 'react';
import { toMcpContent } from '@/agent/convert/content';
import { blocksOf, type Block, type Message, type ModelRequest } from '@/agent/messages';
import { Badge } from '@/ui/Badge';
import { Content } from '@/views/content/Content';
import { TextBlock } from '@/views/content/TextBlock';
import { JsonTree } from '@/views/json/JsonTree';
import { Disclosure } from '@/ui/Disclosure';
import { usePanelText } from '@/views/panel-text';

function BlockView({ block }: { block: Block }): ReactNode {
  if (block.type === 'tool_use')
    return <TextBlock text={`tool_use ${block.name} ${JSON.stringify(block.input)}`} />;
  if (block.type !== 'tool_result') return <Content blocks={toMcpContent([block])} />;
  return (
    <div className="space-y-1">
      <Badge tone={block.is_error ? 'error' : 'server'}>tool_result{block.is_error && ' · is_error'}</Badge>
      <Content blocks={toMcpContent(block.content)} />
    </div>
  );
}

function MessageView({ message: { role, content } }: { message: Message }): ReactNode {
  return (
    <div className="grid grid-cols-[4.25rem_1fr] items-start justify-items-start gap-2">
      <Badge tone={role === 'user' ? 'host' : 'model'}>{role}</Badge>
      <div className="w-full min-w-0 space-y-2">
        {blocksOf(content).map((block, index) => (
          <BlockView key={index} block={block} />
        ))}
      </div>
    </div>
  );
}

/** All that a model would get, with the newest message in view. */
export function RequestView({ request }: { request: ModelRequest }): ReactNode {
  const text = usePanelText().human;
  const earlier = request.messages.slice(0, -1);
  return (
    <div>
      {request.system && (
        <Disclosure summary={text.system}>
          <TextBlock text={request.system} />
        </Disclosure>
      )}
      {earlier.length > 0 && (
        <Disclosure summary={text.earlier(earlier.length)}>
          {earlier.map((message, index) => (
            <MessageView key={index} message={message} />
          ))}
        </Disclosure>
      )}
      <div className="my-1 rounded-lg border bg-surface p-2.5">
        <MessageView message={request.messages.at(-1)!} />
      </div>
      <Disclosure summary={text.whole}>
        <JsonTree text={JSON.stringify(request)} />
      </Disclosure>
    </div>
  );
}

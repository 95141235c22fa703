import { MessageCircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WaitingAsk } from '@/state/asks';
import { Badge } from '@/ui/Badge';
import { FormAsk, RootsAsk, UrlAsk } from './questions';
import { SamplingAsk } from './SamplingAsk';
import { useAskText } from './text';

function Question({ waiting }: { waiting: WaitingAsk }): ReactNode {
  const { ask } = waiting;
  if (ask.method === 'roots/list') return <RootsAsk waiting={waiting} />;
  if (ask.method === 'sampling/createMessage') return <SamplingAsk waiting={waiting} params={ask.params} />;
  return ask.params.mode === 'url' ? (
    <UrlAsk waiting={waiting} params={ask.params} />
  ) : (
    <FormAsk waiting={waiting} params={ask.params} />
  );
}

export default function AskCard({ waiting, behind }: { waiting: WaitingAsk; behind: number }): ReactNode {
  const text = useAskText();
  const title = text.title(waiting.server);
  return (
    <section
      aria-label={title}
      data-testid="ask"
      className="max-h-[60%] shrink-0 animate-rise space-y-2.5 overflow-y-auto border-b border-server/25 bg-server-soft px-5 py-3"
    >
      <div role="alert" className="flex items-center gap-2">
        <MessageCircleQuestionMark aria-hidden size={16} className="shrink-0 text-server" />
        <h2 className="mr-auto min-w-0 font-semibold text-server wrap-anywhere">{title}</h2>
        {behind > 0 && <span className="text-xs font-medium">{text.behind(behind)}</span>}
        <Badge className="bg-raised! font-mono">{waiting.ask.method}</Badge>
      </div>
      <Question waiting={waiting} />
    </section>
  );
}

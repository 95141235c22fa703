import type { ReactNode } from 'react';
import type { Round } from '@/agent/conversation';
import { isInPage } from '@/agent/model';
import { useText } from '@/state/language';
import { lazy, Suspense } from '@/ui/lazy';
import { LongText } from '@/views/json/LongText';

const StreamedMarkdown = lazy(() => import('./StreamedMarkdown'));

export interface ReplyProps {
  model: Round['model'];
  text: string;
  thinking: string;
  isAnswer?: boolean;
}

export function Reply({ model, text, thinking, isAnswer }: ReplyProps): ReactNode {
  const words = useText().chat;
  if (!text && !thinking && !isAnswer) return null;
  const name = { scripted: words.models.scripted, you: words.you, claude: model.id, openai: model.id };
  const plain = (
    <p className="whitespace-pre-wrap">
      <LongText text={text} />
    </p>
  );
  return (
    <div className="space-y-0.5 pt-0.5">
      <p className="text-xs font-semibold text-model">{name[model.kind]}</p>
      {thinking && (
        <details className="text-xs text-muted">
          <summary className="w-fit py-1">{words.thinking}</summary>
          <p className="mb-1.5 border-l-2 pl-3 leading-5 whitespace-pre-wrap wrap-anywhere">
            <LongText text={thinking} />
          </p>
        </details>
      )}
      <div data-testid={isAnswer ? 'chat-answer' : undefined} className="text-base wrap-anywhere">
        {isAnswer && !text.trim() && <p className="text-muted italic">{words.emptyReply}</p>}
        {isInPage(model.kind) ? (
          plain
        ) : (
          <Suspense fallback={plain}>
            <StreamedMarkdown text={text} />
          </Suspense>
        )}
      </div>
    </div>
  );
}

import { Paperclip, SquareSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Question } from '@/agent/conversation';
import { LongText } from '@/views/json/LongText';
import { Arguments } from './Arguments';

export function QuestionBubble({ question }: { question: Question }): ReactNode {
  const { text, prompt, attachments = [] } = question;
  return (
    <div
      data-testid="chat-question"
      className="ml-auto w-fit max-w-[88%] space-y-1.5 rounded-2xl rounded-br-md bg-sunken px-3.5 py-2 wrap-anywhere"
    >
      {prompt && (
        <>
          <p className="flex items-center gap-1.5 font-mono font-semibold">
            <SquareSlash aria-hidden size={14} className="shrink-0 text-server" />
            {prompt.name}
          </p>
          <Arguments value={prompt.arguments} />
        </>
      )}
      {attachments.map(({ serverId, uri }) => (
        <p key={serverId + uri} className="flex items-center gap-1.5 font-mono text-xs text-server">
          <Paperclip aria-hidden size={12} className="shrink-0" />
          {uri}
        </p>
      ))}
      {text && (
        <p className="text-base whitespace-pre-wrap">
          <LongText text={text} first={4000} />
        </p>
      )}
    </div>
  );
}

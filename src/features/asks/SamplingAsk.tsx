import type { CreateMessageRequest } from '@modelcontextprotocol/client';
import { useState, type ReactNode } from 'react';
import type { Answer } from '@/host/asks';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import { answerSampling } from '@/state/ask-model';
import type { WaitingAsk } from '@/state/asks';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useModelKind } from '@/state/models';
import { JsonTree } from '@/views/json/JsonTree';
import { AnswerForm } from './AnswerForm';
import { useAskText } from './text';

/** The user sees the request before the model does, and the reply before the server does. */
export function SamplingAsk({
  waiting,
  params,
}: {
  waiting: WaitingAsk;
  params: CreateMessageRequest['params'];
}): ReactNode {
  const text = useText();
  const words = useAskText().sampling;
  const lab = useLab();
  const kind = useModelKind();
  const [{ asking, reply, trouble }, setStage] = useState<{
    asking?: boolean;
    reply?: Answer;
    trouble?: Phrase;
  }>({});
  const askModel = (): void => {
    setStage({ asking: true });
    answerSampling(lab, params, { kind, signal: waiting.over }).then(
      (answer) => setStage({ reply: answer }),
      (error: unknown) => setStage({ trouble: phraseOf(error) }),
    );
  };
  const label = reply ? words.pass : words.ask[kind];
  return (
    <AnswerForm
      waiting={waiting}
      accept={asking ? undefined : label}
      onAccept={() => (reply ? waiting.answer(reply) : askModel())}
    >
      <p>{asking ? words.asking : reply ? words.replied : words.wants(params.maxTokens)}</p>
      <div className="max-h-48 overflow-y-auto rounded-lg border bg-raised p-2">
        <JsonTree key={String(!reply)} text={JSON.stringify(reply ?? params)} />
      </div>
      {trouble && (
        <p role="alert" className="text-danger">
          {trouble(text)}
        </p>
      )}
    </AnswerForm>
  );
}

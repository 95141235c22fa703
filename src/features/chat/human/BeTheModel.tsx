import { Plus, UserRound, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { textBlock, type ModelTool } from '@/agent/messages';
import { newToolUseId } from '@/agent/model';
import { useText } from '@/state/language';
import type { HumanRequest } from '@/state/models';
import { Button, IconButton } from '@/ui/Button';
import { readForm, type FormState } from '@/views/form/read-form';
import { SchemaForm } from '@/views/form/SchemaForm';
import { usePanelText } from '@/views/panel-text';
import { RequestView } from './RequestView';

interface PlannedCall {
  id: string;
  tool: ModelTool;
  form: FormState;
}

export default function BeTheModel({ asked: { request, reply } }: { asked: HumanRequest }): ReactNode {
  const { chat } = useText();
  const text = usePanelText().human;
  const [calls, setCalls] = useState<PlannedCall[]>([]);
  const [words, setWords] = useState('');
  const [wasWarned, setWarned] = useState(false);
  const top = useRef<HTMLFormElement>(null);
  useEffect(() => {
    top.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const tools = request.tool_choice?.type === 'none' ? [] : (request.tools ?? []);
  const readings = calls.map(({ tool, form }) => readForm(tool.input_schema, form));
  const hasFaults = readings.some(({ faults }) => faults.length > 0);

  // A model can send arguments that break the schema, and so can the learner, once warned.
  const send = (): void => {
    if ((hasFaults && !wasWarned) || readings.some(({ value }) => !value)) return setWarned(true);
    reply([
      ...(words.trim() ? [textBlock(words)] : []),
      ...calls.map(({ id, tool }, index) => ({
        type: 'tool_use' as const,
        id,
        name: tool.name,
        input: readings[index]!.value,
      })),
    ]);
  };

  return (
    <form
      ref={top}
      noValidate
      data-testid="be-the-model"
      aria-label={text.title}
      className="card overflow-hidden border-model/35"
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      <div className="bg-model-soft px-3.5 py-2.5">
        <p className="flex items-center gap-1.5 font-semibold text-model">
          <UserRound aria-hidden size={14} />
          {text.title}
        </p>
        <p className="text-xs text-muted">{text.help}</p>
      </div>
      <div className="space-y-3 p-3.5">
        <RequestView request={request} />
        <div role="group" aria-label={text.tools}>
          <p className="eyebrow mb-1">{tools.length > 0 ? text.tools : text.noTools}</p>
          <div className="max-h-52 divide-y overflow-y-auto rounded-lg border empty:hidden">
            {tools.map((tool) => (
              <button
                key={tool.name}
                type="button"
                data-testid="model-tool"
                data-name={tool.name}
                title={text.add(tool.name)}
                onClick={() => setCalls([...calls, { id: newToolUseId(), tool, form: {} }])}
                className="flex w-full gap-2 px-2.5 py-1.5 text-left text-xs leading-5 -outline-offset-2 hover:bg-surface"
              >
                <Plus aria-hidden size={13} className="mt-1 shrink-0 text-model" />
                <span className="min-w-0 wrap-anywhere">
                  <span className="mr-1 font-mono font-semibold">{tool.name}</span>{' '}
                  <span className="text-muted">{tool.description}</span>
                </span>
              </button>
            ))}
          </div>
        </div>
        {calls.map((call, index) => (
          <div key={call.id} className="rounded-lg border bg-surface px-3 pt-1.5 pb-3">
            <div className="flex items-center justify-between font-mono font-semibold">
              {call.tool.name}
              <IconButton
                icon={X}
                label={chat.remove(call.tool.name)}
                onClick={() => setCalls(calls.toSpliced(index, 1))}
              />
            </div>
            <SchemaForm
              schema={call.tool.input_schema}
              state={call.form}
              showFaults={wasWarned}
              handle="model-arguments"
              onChange={(form) => setCalls(calls.with(index, { ...call, form }))}
            />
          </div>
        ))}
        <textarea
          aria-label={text.text}
          placeholder={text.text}
          value={words}
          onChange={(event) => setWords(event.target.value)}
          className="field block field-sizing-content min-h-14! w-full"
        />
        <Button
          type="submit"
          variant="primary"
          data-testid="model-reply"
          disabled={calls.length === 0 && !words.trim()}
        >
          {calls.length === 0 ? text.answer : hasFaults && wasWarned ? text.anyway : text.call(calls.length)}
        </Button>
      </div>
    </form>
  );
}

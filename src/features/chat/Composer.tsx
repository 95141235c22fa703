import { ArrowUp, Paperclip, Square, SquareSlash, X, type LucideIcon } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Question } from '@/agent/conversation';
import { chatOf, hasContent, useChat } from '@/state/chat';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button, IconButton } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';
import { ComposerBar } from './ComposerBar';
import type { PickerHandle } from './pickers/Picker';

const Picker = lazy(() => import('./pickers/Picker'));

/** A `/` that begins the text, or an `@` that begins its last word. Chinese puts no space before a word. */
const TRIGGER = /^\/\S*$|(?<![\w.@/+-])@[^\s@]*$/;
/** Safari ends the composition before it reports the Enter that confirmed it, and marks that one so. */
const IME_KEY_CODE = 229;

function Chip({
  icon: Icon,
  name,
  onRemove,
}: {
  icon: LucideIcon;
  name: string;
  onRemove: () => void;
}): ReactNode {
  return (
    <span
      data-testid="chat-chip"
      className="flex min-w-0 items-center gap-1.5 rounded-lg bg-server-soft pl-2 font-mono text-xs text-server"
    >
      <Icon aria-hidden size={12} className="shrink-0" />
      <span className="truncate">{name}</span>
      <IconButton icon={X} label={useText().chat.remove(name)} onClick={onRemove} className="h-6!" />
    </span>
  );
}

export function Composer(): ReactNode {
  const words = useText().chat;
  const chat = chatOf(useLab());
  const composed = useChat((state) => state.composed);
  const isBusy = useChat((state) => state.queue.length > 0);
  const input = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<PickerHandle>(null);
  const [dismissedAt, setDismissedAt] = useState<string>();
  const { text, prompt, attachments = [] } = composed;
  const trigger = text === dismissedAt ? undefined : TRIGGER.exec(text)?.[0];

  const change = (part: Partial<Question>): void => chat.setState({ composed: { ...composed, ...part } });
  const send = (): void => {
    if (hasContent(composed)) void chat.getState().ask(composed);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE || event.shiftKey) return;
    // While the picker is still loading, Enter must not send the half-typed name.
    if (trigger && (picker.current?.takesKey(event.key) ?? event.key === 'Enter'))
      return event.preventDefault();
    if (trigger && event.key === 'Escape') setDismissedAt(text);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    send();
  };

  return (
    <div className="relative rounded-2xl border border-line-strong bg-raised shadow-card has-[>textarea:focus]:border-host">
      <Suspense>
        {trigger && (
          <Picker
            ref={picker}
            input={input}
            trigger={trigger}
            onPick={(part) => {
              change({ text: text.slice(0, -trigger.length), ...part });
              setTimeout(() => input.current?.focus());
            }}
          />
        )}
      </Suspense>
      <div className="flex max-h-24 flex-wrap gap-1 overflow-y-auto px-2.5 pt-2.5 empty:hidden">
        {prompt && (
          <Chip icon={SquareSlash} name={prompt.name} onRemove={() => change({ prompt: undefined })} />
        )}
        {attachments.map((attachment) => (
          <Chip
            key={attachment.serverId + attachment.uri}
            icon={Paperclip}
            name={attachment.uri}
            onRemove={() => change({ attachments: attachments.filter((other) => other !== attachment) })}
          />
        ))}
      </div>
      <textarea
        ref={input}
        data-testid="chat-input"
        aria-label={words.input}
        placeholder={words.placeholder}
        rows={1}
        value={text}
        onChange={(event) => change({ text: event.target.value })}
        onKeyDown={onKeyDown}
        className="block field-sizing-content max-h-[30cqh] w-full resize-none bg-transparent px-3.5 pt-2.5 pb-1 text-base outline-none"
      />
      <div className="flex items-end gap-1 p-1.5">
        <ComposerBar />
        {isBusy ? (
          <Button
            variant="primary"
            size="small"
            icon={Square}
            data-testid="chat-stop"
            onClick={() => void chat.getState().stop()}
            className="rounded-lg! [&>svg]:size-2.5 [&>svg]:fill-current"
          >
            {words.stop}
          </Button>
        ) : (
          <IconButton
            variant="primary"
            icon={ArrowUp}
            label={words.send}
            disabled={!hasContent(composed)}
            onClick={send}
            className="rounded-lg!"
          />
        )}
      </div>
    </div>
  );
}

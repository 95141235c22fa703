import {
  useEffect,
  useId,
  useImperativeHandle,
  useState,
  type ReactNode,
  type Ref,
  type RefObject,
} from 'react';
import type { Question } from '@/agent/conversation';
import { useChat } from '@/state/chat';
import { useRunningServers } from '@/state/chat-tools';
import { Badge } from '@/ui/Badge';
import { usePanelText } from '@/views/panel-text';
import { promptChoices, resourceChoices, type Choice } from './choices';
import { FillDialog } from './FillDialog';

const MOST_SHOWN = 100;

export interface PickerHandle {
  /** Acts on a key pressed in the composer, if it is one of the list's. */
  takesKey: (key: string) => boolean;
}

interface PickerProps {
  ref: Ref<PickerHandle>;
  input: RefObject<HTMLTextAreaElement | null>;
  /** `/` or `@`, and what was typed after it. */
  trigger: string;
  onPick: (change: Partial<Question>) => void;
}

/** The list over the composer. The focus stays in the composer, which passes its keys on. */
export default function Picker({ ref, input, trigger, onPick }: PickerProps): ReactNode {
  const text = usePanelText().picker;
  const id = useId();
  const attached = useChat((chat) => chat.composed.attachments) ?? [];
  const isPrompt = trigger.startsWith('/');
  const query = trigger.slice(1).toLowerCase();
  const choices = useRunningServers()
    .flatMap((server) => (isPrompt ? promptChoices(server) : resourceChoices(server, attached)))
    .filter(({ name, description = '' }) => `${name} ${description}`.toLowerCase().includes(query))
    .slice(0, MOST_SHOWN);
  const [moved, setMoved] = useState({ trigger, to: 0 });
  const [filling, setFilling] = useState<Choice>();
  const active = moved.trigger === trigger && moved.to < choices.length ? moved.to : 0;
  const activeId = choices.length > 0 ? `${id}-${active}` : undefined;

  const pick = (choice: Choice): void =>
    choice.fields.length > 0 ? setFilling(choice) : onPick(choice.apply({}));
  useImperativeHandle(ref, () => ({
    takesKey(key) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (!choices[active] || !(step || key === 'Enter')) return false;
      if (step) setMoved({ trigger, to: (active + step + choices.length) % choices.length });
      else pick(choices[active]);
      return true;
    },
  }));
  useEffect(() => {
    const box = input.current;
    if (!box || !activeId) return undefined;
    box.setAttribute('aria-controls', id);
    box.setAttribute('aria-activedescendant', activeId);
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
    return () => ['aria-controls', 'aria-activedescendant'].forEach((name) => box.removeAttribute(name));
  }, [input, id, activeId]);

  if (filling) return <FillDialog choice={filling} onDone={onPick} onClose={() => setFilling(undefined)} />;
  const title = isPrompt ? text.prompts : text.resources;
  return (
    <div className="absolute inset-x-0 bottom-full z-20 mb-1.5 animate-rise rounded-xl border bg-raised p-1 shadow-popup">
      <p className="eyebrow px-2.5 py-1">{title}</p>
      {choices.length === 0 ? (
        <p role="status" className="px-2.5 pb-1.5 text-muted">
          {isPrompt ? text.noPrompts : text.noResources}
        </p>
      ) : (
        <div
          id={id}
          role="listbox"
          tabIndex={0}
          aria-label={title}
          className="max-h-[min(20rem,100cqh-9rem)] overflow-y-auto"
        >
          {choices.map((choice, index) => (
            <button
              key={index}
              id={`${id}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onClick={() => pick(choice)}
              className="block w-full rounded-lg px-2.5 py-1.5 text-left hover:bg-surface aria-selected:bg-sunken"
            >
              <span className="flex items-center gap-2">
                <span className="truncate font-mono text-xs font-semibold">{choice.name}</span>
                {!isPrompt && choice.fields.length > 0 && <Badge>{text.template}</Badge>}
                <span className="ml-auto text-xs text-server">{choice.server.name}</span>
              </span>
              <span className="block truncate text-xs text-muted">{choice.description}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

import { Autocomplete } from '@base-ui/react/autocomplete';
import { useEffect, useEffectEvent, useState, type ComponentProps, type ReactNode } from 'react';
import { useText } from '@/state/language';

/** The `completion` of a `completion/complete` result. */
interface Completion {
  values: string[];
  total?: number;
  hasMore?: boolean;
}

export type Complete = (typed: string) => Promise<Completion>;

const TYPING_PAUSE_MS = 120;
const NOTHING: Completion = { values: [] };

interface CompletionInputProps extends Omit<ComponentProps<'input'>, 'value' | 'className'> {
  value: string;
  onValue: (value: string) => void;
  complete: Complete;
}

/** A text box that offers a server's completions as one types. Any other text is accepted too. */
export function CompletionInput({ value, onValue, complete, ...rest }: CompletionInputProps): ReactNode {
  const text = useText().form;
  const [box, setBox] = useState<HTMLElement | null>(null);
  const [open, setOpen] = useState(false);
  const [{ values, total = 0, hasMore }, setOffered] = useState(NOTHING);
  const ask = useEffectEvent((typed: string) => complete(typed).catch(() => NOTHING));
  useEffect(() => {
    if (!open) return undefined;
    let current = true;
    const timer = setTimeout(
      () => void ask(value).then((offered) => current && setOffered(offered)),
      TYPING_PAUSE_MS,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [open, value]);
  return (
    <Autocomplete.Root
      items={values}
      filter={null}
      value={value}
      onValueChange={(typed, { reason }) => reason === 'escape-key' || onValue(typed)}
      open={open && values.length > 0}
      onOpenChange={setOpen}
      openOnInputClick
    >
      <Autocomplete.Input
        {...rest}
        ref={setBox}
        onBlur={() => values.length > 0 || setOpen(false)}
        className="field block w-full"
      />
      <Autocomplete.Portal container={box?.closest<HTMLElement>('dialog, main')}>
        <Autocomplete.Positioner sideOffset={4} positionMethod="fixed" className="z-50">
          <Autocomplete.Popup className="w-(--anchor-width) rounded-xl border bg-raised p-1 shadow-popup">
            <Autocomplete.List aria-label={text.completions} className="max-h-56 overflow-y-auto">
              {values.map((offer, index) => (
                <Autocomplete.Item
                  key={index}
                  value={offer}
                  className="cursor-pointer truncate rounded-lg px-2.5 py-1.5 data-highlighted:bg-sunken"
                >
                  {offer}
                </Autocomplete.Item>
              ))}
            </Autocomplete.List>
            {(hasMore || total > values.length) && (
              <p className="px-2.5 py-1 text-xs text-muted">{text.moreCompletions}</p>
            )}
          </Autocomplete.Popup>
        </Autocomplete.Positioner>
      </Autocomplete.Portal>
    </Autocomplete.Root>
  );
}

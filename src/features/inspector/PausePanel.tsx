import { Pencil, Play, StepForward, Timer, Trash2 } from 'lucide-react';
import { useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { onOneLine } from '@/host/by-hand';
import { gateOf } from '@/host/gate';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Menu } from '@/ui/Menu';
import { useChanges } from '@/views/sequence/use-changes';
import { describe } from '@/wire/describe';
import type { Entry } from '@/wire/entry';
import { METHODS } from '@/wire/notes/methods';
import { Choice } from './Choice';
import { useToolText } from './long-text';
import { editable, MessageBox } from './MessageBox';
import { optionsFor, useMethods } from './use-methods';

const DELAYS_S = [1, 5, 30, 90];

export default function PausePanel(): ReactNode {
  const text = useText();
  const words = useToolText().pause;
  const gate = gateOf(useLab().trace);
  useChanges(gate);
  const { held, breakpoint } = gate;
  const methods = optionsFor([...Object.keys(METHODS), ...useMethods()]);
  const summary = useMemo(() => held && describe(held, text).summary, [held, text]);
  const [edit, setEdit] = useState<{ of: Entry; text: string }>();
  const edited = edit && edit.of === held ? edit.text : undefined;
  const alterable = held?.event.kind === 'mcp';

  const step = (event: FormEvent): void => {
    event.preventDefault();
    const changed = held && edited !== undefined && edited !== editable(held.event.raw);
    gate.step(changed ? onOneLine(edited) : undefined);
  };
  const delays = DELAYS_S.map((seconds) => ({
    label: words.seconds(seconds),
    run: () => gate.delay(seconds * 1000),
  }));
  return (
    <form
      aria-label={words.title}
      onSubmit={step}
      className="flex max-h-[70%] shrink-0 flex-col border-t border-warning/40 bg-warning-soft text-xs"
    >
      <div className="flex items-center gap-1.5 pt-1.5 pr-2 pl-3.5">
        <b className="shrink-0 font-semibold text-warning">{words.title}</b>
        <Choice
          label={words.stopAt}
          none={words.everyMessage}
          options={methods}
          value={typeof breakpoint === 'object' ? breakpoint.method : undefined}
          onChange={(method) => gate.pause(method === undefined ? 'all' : { method })}
        />
        <Button size="small" icon={Play} onClick={() => gate.resume()} className="ml-auto">
          {words.resume}
        </Button>
      </div>
      <p role="status" className="line-clamp-2 shrink-0 px-3.5 pt-1.5 wrap-anywhere">
        {summary ?? words.nothingHeld}
      </p>
      {held && edited !== undefined && (
        <div className="mt-1.5 flex min-h-0 flex-col border-y">
          <MessageBox
            rows={9}
            value={edited}
            onChange={(event) => setEdit({ of: held, text: event.target.value })}
          />
        </div>
      )}
      <div className="flex flex-wrap items-center gap-1 py-1.5 pr-3 pl-3.5">
        {/* Not disabled between messages, which would take the keyboard's focus away at every step. */}
        <Button
          type="submit"
          variant="primary"
          size="small"
          icon={StepForward}
          aria-disabled={!held}
          className="aria-disabled:opacity-50"
        >
          {words.step}
        </Button>
        <Button
          size="small"
          icon={Pencil}
          disabled={!alterable}
          aria-expanded={edited !== undefined}
          onClick={() =>
            setEdit(held && edited === undefined ? { of: held, text: editable(held.event.raw) } : undefined)
          }
        >
          {edited === undefined ? words.edit : words.discardEdit}
        </Button>
        <Button size="small" icon={Trash2} disabled={!alterable} onClick={() => gate.drop()}>
          {words.drop}
        </Button>
        <Menu items={delays}>
          {(trigger) => (
            <Button size="small" icon={Timer} disabled={!alterable} {...trigger}>
              {words.delay}
            </Button>
          )}
        </Menu>
        {gate.waiting > 1 && <span className="ml-auto text-muted">{words.behind(gate.waiting - 1)}</span>}
      </div>
    </form>
  );
}

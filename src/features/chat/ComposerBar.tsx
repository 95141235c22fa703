import {
  ChevronDown,
  Ellipsis,
  KeyRound,
  ListChecks,
  Plug,
  ScrollText,
  SlidersHorizontal,
  Sparkles,
  SquarePen,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isInPage, type ModelKind } from '@/agent/model';
import { chatOf } from '@/state/chat';
import { useServerTools } from '@/state/chat-tools';
import { useAccounts } from '@/state/keys';
import { useLab, type Lab } from '@/state/lab';
import { useText } from '@/state/language';
import { chooseModel, useModelKind } from '@/state/models';
import { notifyUndoable } from '@/state/notices';
import { Button, IconButton } from '@/ui/Button';
import { Menu } from '@/ui/Menu';
import { lazy, Suspense } from '@/ui/lazy';
import { useOpenDialog } from './dialog';

const AccountControls = lazy(() => import('./AccountControls'));

const ICONS = { scripted: ScrollText, claude: Sparkles, you: UserRound, openai: Plug };

async function clearConversation(lab: Lab): Promise<void> {
  const chat = chatOf(lab).getState;
  await chat().stop();
  const cleared = chat().turns;
  chat().setTurns([]);
  notifyUndoable(
    (text) => text.chat.cleared,
    () =>
      void chat()
        .stop()
        .then(() => chat().setTurns([...cleared, ...chat().turns])),
  );
}

export function ComposerBar(): ReactNode {
  const text = useText().chat;
  const lab = useLab();
  const kind = useModelKind();
  const accounts = useAccounts();
  const openDialog = useOpenDialog();
  const toolCount = useServerTools().on.length;

  const choose = (chosen: ModelKind): void => {
    if (isInPage(chosen) || accounts[chosen]) chooseModel(lab, chosen);
    else openDialog(chosen === 'claude' ? 'key' : 'endpoint');
  };
  const models = (Object.keys(ICONS) as ModelKind[])
    .filter((one) => !lab.keyless || isInPage(one))
    .map((one) => ({
      label: text.models[one],
      hint: text.modelHints[one],
      icon: ICONS[one],
      run: () => choose(one),
    }));
  const more = [
    { label: text.activity, icon: ListChecks, run: () => openDialog('activity') },
    { label: text.settings, icon: SlidersHorizontal, run: () => openDialog('settings') },
    { label: text.clear, icon: SquarePen, startsGroup: true, run: () => void clearConversation(lab) },
  ];

  return (
    <>
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-0.5">
        <Menu items={models}>
          {(trigger) => (
            <Button
              {...trigger}
              variant="quiet"
              size="small"
              icon={ICONS[kind]}
              data-testid="chat-model"
              aria-label={text.chooseModel(text.models[kind])}
              className="text-model!"
            >
              {text.models[kind]}
              <ChevronDown aria-hidden size={12} />
            </Button>
          )}
        </Menu>
        <Suspense>{!isInPage(kind) && <AccountControls provider={kind} />}</Suspense>
        {!lab.keyless && (
          <Button
            variant="quiet"
            size="small"
            icon={kind === 'claude' ? KeyRound : undefined}
            data-testid="use-claude"
            onClick={() => openDialog('key')}
          >
            {kind === 'claude' ? text.apiKey : text.useClaude}
          </Button>
        )}
      </div>
      <Button
        variant="quiet"
        size="small"
        icon={Wrench}
        data-testid="chat-tools"
        onClick={() => openDialog('tools')}
      >
        <span className="@max-md:sr-only">{text.tools(toolCount)}</span>
      </Button>
      <Menu items={more}>{(trigger) => <IconButton {...trigger} icon={Ellipsis} label={text.more} />}</Menu>
    </>
  );
}

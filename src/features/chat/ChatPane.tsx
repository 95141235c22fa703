import { createElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useChat } from '@/state/chat';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { labModelOf } from '@/state/models';
import { lazy, Suspense } from '@/ui/lazy';
import { Composer } from './Composer';
import { dialogOf } from './dialog';
import { Suggestions } from './Suggestions';
import { Transcript } from './Transcript';

const DIALOGS = {
  key: lazy(() => import('./dialogs/KeyDialog')),
  endpoint: lazy(() => import('./dialogs/EndpointDialog')),
  tools: lazy(() => import('./dialogs/ToolsDialog')),
  activity: lazy(() => import('./dialogs/ActivityDialog')),
  settings: lazy(() => import('./dialogs/SettingsDialog')),
};

function Welcome(): ReactNode {
  const text = useText().chat;
  return (
    <div className="flex min-h-0 flex-1 flex-col items-center justify-center-safe overflow-y-auto px-5 py-3 text-center">
      <div className="mb-6 [@container(max-height:420px)]:hidden">
        <h2 className="text-xl font-semibold tracking-tight">{text.emptyTitle}</h2>
        <p className="mx-auto mt-1.5 max-w-sm text-pretty text-muted">{text.emptyHelp}</p>
      </div>
      <Suggestions className="max-w-xl flex-wrap justify-center" />
    </div>
  );
}

export function ChatPane(): ReactNode {
  const lab = useLab();
  const hasTurns = useChat((chat) => chat.turns.length > 0);
  const isAsked = useStore(labModelOf(lab), ({ waiting }) => waiting.length > 0);
  const dialog = useStore(dialogOf(lab), ({ open }) => open);
  return (
    <div className="flex size-full min-h-0 flex-1 flex-col [container-type:size]">
      {hasTurns || isAsked ? <Transcript /> : <Welcome />}
      <div className="mx-auto w-full max-w-3xl shrink-0 px-4 pb-4 [@container(max-height:420px)]:px-2 [@container(max-height:420px)]:pb-2">
        {hasTurns && (
          <Suggestions className="overflow-x-auto mask-r-from-92% py-2 pr-10 *:shrink-0 [@container(max-height:420px)]:hidden" />
        )}
        <Composer />
      </div>
      <Suspense>
        {dialog &&
          createElement(DIALOGS[dialog], { onClose: () => dialogOf(lab).setState({ open: undefined }) })}
      </Suspense>
    </div>
  );
}

import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useLanguage } from '@/state/language';
import { useClassroomText } from '@/views/classroom-text';
import type { Scene } from './use-scene';

/** An empty window in this page's styles. Nothing if the browser blocks it. */
export function openNotesWindow(title: string): Window | undefined {
  const opened = open('', '', 'popup,width=640,height=520');
  if (!opened) return undefined;
  const { document: page } = opened;
  page.title = title;
  page.documentElement.lang = document.documentElement.lang;
  Object.assign(page.documentElement.dataset, document.documentElement.dataset);
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]'))
    page.head.append(Object.assign(page.createElement('link'), { rel: 'stylesheet', href }));
  return opened;
}

export function SpeakerNotes({
  into,
  scene: { act, entry, next, captionOf },
}: {
  into: Window;
  scene: Scene;
}): ReactNode {
  const text = useClassroomText().present;
  const language = useLanguage();
  return createPortal(
    <main className="space-y-4 p-6 text-xl">
      <h1 className="text-2xl font-semibold">{act?.title[language] ?? text.trace}</h1>
      <p>{act?.notes[language]}</p>
      {entry && <p className="card p-4">{captionOf(entry)}</p>}
      <p className="text-muted">{next ? `${text.upNext}: ${captionOf(next)}` : entry && text.end}</p>
    </main>,
    into.document.body,
  );
}

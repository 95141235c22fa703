import {
  ChevronLeft,
  ChevronRight,
  CircleQuestionMark,
  Code,
  Maximize,
  NotebookText,
  Play,
  QrCode as QrIcon,
  RotateCcw,
  X,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useLanguage, useText } from '@/state/language';
import { notify } from '@/state/notices';
import { stepBack, stepOn, type Show } from '@/state/show';
import { Button, IconButton } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { QrCode } from '@/ui/QrCode';
import { useClassroomText } from '@/views/classroom-text';
import { LocalAddressNote } from '@/views/LocalAddressNote';
import { openNotesWindow, SpeakerNotes } from './SpeakerNotes';
import { Stage } from './Stage';
import { useKeys } from './use-keys';
import { useScene } from './use-scene';

const AUTOPLAY_MS = 3000;

function toggleFullScreen(): void {
  // A frame or a phone may not allow it, and the page fills the window all the same.
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.()
  )?.catch(() => undefined);
}

export function Presenter({ show, editor }: { show: Show; editor: ReactNode }): ReactNode {
  const { present: text, share } = useClassroomText();
  const { close } = useText().common;
  const language = useLanguage();
  const [, navigate] = useLocation();
  const { demo, runAgain } = show.getState();
  const scene = useScene(show);
  const { position, entry, act, isOver, captionOf } = scene;
  const [playing, setPlaying] = useState(false);
  const [askingAt, askAt] = useState<number>();
  const [dialog, setDialog] = useState<'code' | 'qr'>();
  const [notes, setNotes] = useState<Window>();
  const asking = askingAt === position && !isOver;
  const title = demo?.title[language] ?? text.trace;

  useEffect(() => {
    const timer =
      playing && !isOver && !asking && !dialog ? setTimeout(() => stepOn(show), AUTOPLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [show, playing, isOver, asking, dialog, position]);
  useEffect(() => () => notes?.close(), [notes]);

  const move = (step: (moved: Show) => void) => (): void => {
    askAt(undefined);
    step(show);
  };
  const [next, back] = [move(stepOn), move(stepBack)];
  const restart = (): void => {
    setDialog(undefined);
    void runAgain?.();
  };
  const showNotes = (): void => {
    const opened = openNotesWindow(title);
    if (!opened) notify({ tone: 'warning', message: () => text.blocked });
    setNotes(opened);
  };
  const controls = [
    { key: 'arrowleft', icon: ChevronLeft, label: text.back, run: back },
    { key: ' ', icon: ChevronRight, label: text.next, run: next },
    { key: 'p', icon: Play, label: text.play, run: () => setPlaying(!playing), pressed: playing },
    {
      key: 'q',
      icon: CircleQuestionMark,
      label: text.quiz,
      run: () => askAt(asking ? undefined : position),
      pressed: asking,
    },
    demo && { key: 'e', icon: Code, label: text.code, run: () => setDialog('code') },
    demo && { key: 'r', icon: RotateCcw, label: `${text.again} (R)`, run: restart },
    demo && { key: 's', icon: QrIcon, label: text.qr, run: () => setDialog('qr') },
    { key: 'n', icon: NotebookText, label: text.notes, run: showNotes },
    { key: 'f', icon: Maximize, label: text.fullScreen, run: toggleFullScreen },
  ].filter((control) => control !== undefined);
  const byKey = Object.fromEntries(controls.map(({ key, run }) => [key, run]));
  useKeys(
    { ...byKey, arrowright: next, arrowdown: next, pagedown: next, arrowup: back, pageup: back },
    notes,
  );

  return (
    <div
      data-testid="presenter"
      data-position={position}
      data-over={isOver}
      className="flex min-h-0 flex-1 flex-col bg-surface text-[clamp(14px,1.6vw,3vh)] leading-normal"
    >
      <div className="flex flex-wrap items-center gap-x-[0.8em] px-[1.2em] py-[0.5em]">
        <h1 className="font-semibold tracking-tight">{title}</h1>
        <p className="mr-auto text-muted">{entry && act?.title[language]}</p>
        <div className="flex flex-wrap">
          {controls.map(({ key, icon, label, run, pressed }) => (
            <IconButton
              key={key}
              size="medium"
              icon={icon}
              label={label}
              aria-pressed={pressed}
              onClick={run}
            />
          ))}
          <IconButton
            size="medium"
            icon={X}
            label={text.leave}
            onClick={() => (demo ? navigate('/present') : history.back())}
          />
        </div>
      </div>
      <Stage show={show} scene={scene} asking={asking} />
      <div aria-live="polite" className="flex h-[4.8em] shrink-0 items-center gap-[1em] px-[1.4em]">
        <p
          data-testid="caption"
          className="line-clamp-2 flex-1 text-[1.4em]/tight font-medium tracking-tight"
        >
          {entry ? captionOf(entry) : demo?.summary[language]}
        </p>
        <p className="shrink-0 text-muted">{isOver ? text.end : position >= 0 && position + 1}</p>
      </div>
      {notes && <SpeakerNotes into={notes} scene={scene} />}
      {dialog && (
        <Dialog
          wide={dialog === 'code'}
          title={title}
          closeLabel={close}
          onClose={() => setDialog(undefined)}
        >
          {dialog === 'code' ? (
            <>
              <div className="flex h-[62dvh] flex-col overflow-hidden rounded-lg border text-sm">
                {editor}
              </div>
              <Button variant="primary" icon={RotateCcw} className="mt-3" onClick={restart}>
                {text.again}
              </Button>
            </>
          ) : (
            <div className="space-y-3 text-center">
              <QrCode
                text={location.href}
                label={share.qr}
                className="mx-auto h-[46dvh] max-w-full rounded-xl"
              />
              <p className="font-mono text-lg wrap-anywhere">{location.href}</p>
              <LocalAddressNote />
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}

import { createStore } from 'zustand';
import { USUALLY_SHOWN, type Act, type DemoSource } from '@/course/demo';
import { parseActions, type Lesson } from '@/course/lesson';
import { fits } from '@/course/pattern';
import { viewOf } from '@/course/wire-check';
import { gateOf } from '@/host/gate';
import type { Entry } from '@/wire/entry';
import { chatOf } from './chat';
import { createLab, type Lab } from './lab';
import { takeAction } from './lab-actions';
import { originalsOf } from './lesson-lab';
import { notifyError } from './notices';
import { labScriptsOf } from './scripts';
import { serversOf } from './servers';
import type { Show, ShowState } from './show';
import { BUILT_IN_HOSTS, BUILT_IN_SERVERS } from './built-ins';

function openDemoLab({ uses }: DemoSource, borrowed: Lesson | undefined): Lab {
  const all = [
    ...(borrowed ? originalsOf(borrowed, 'built-in') : []),
    ...BUILT_IN_SERVERS,
    ...BUILT_IN_HOSTS,
  ];
  const originals = uses.flatMap((id) => all.find((original) => original.id === id) ?? []);
  const lab = createLab({ originals, autostart: uses, era: 'modern', keyless: true });
  labScriptsOf(lab).setState({ file: borrowed?.script });
  return lab;
}

/** Runs a demo on a paused wire, and lets a message through only when the speaker has asked for it. */
export function showOfDemo(demo: DemoSource, borrowed?: Lesson): Show {
  const lab = openDemoLab(demo, borrowed);
  const { trace } = lab;
  const gate = gateOf(trace);
  const acts = new WeakMap<Entry, Act>();
  let act: Act | undefined;
  let life = new AbortController();
  let playing = Promise.resolve();

  const isShown = (entry: Entry): boolean =>
    act !== undefined && fits(viewOf(trace.entries, entry), act.shows ?? USUALLY_SHOWN);

  async function connect(): Promise<unknown> {
    // A host program starts its own servers.
    const servers = lab.originals.some(({ kind }) => kind === 'host') ? [] : lab.autostart;
    return Promise.all(servers.map(serversOf(lab).getState().start));
  }

  async function perform({ action }: Act): Promise<unknown> {
    if ('connect' in action) {
      serversOf(lab).setState({ era: action.connect });
      return connect();
    }
    // A program's own timeouts would run on while its message was held, so it runs through and is shown afterwards.
    if ('run' in action) gate.resume();
    await Promise.all(parseActions([action]).map((parsed) => takeAction(lab, parsed)));
    // Each act stands alone, so its requests to the model stay short enough to read.
    return chatOf(lab).getState().setTurns([]);
  }

  async function play({ signal }: AbortController): Promise<void> {
    if (!('connect' in (demo.acts[0]?.action ?? {}))) await connect();
    for (const next of demo.acts) {
      if (signal.aborted || lab.closed.aborted) return;
      act = next;
      gate.pause();
      await perform(next);
    }
    if (!signal.aborted) show.setState({ ended: true });
  }

  const show: Show = createStore<ShowState>((set) => ({
    lab,
    demo,
    rows: [],
    wanted: -1,
    ended: false,
    actOf: (entry) => acts.get(entry),
    runAgain() {
      life.abort();
      const mine = (life = new AbortController());
      act = undefined;
      set({ rows: [], wanted: -1, ended: false });
      gate.resume();
      playing = Promise.all([playing, chatOf(lab).getState().stop()])
        .then(async () => {
          if (mine.signal.aborted) return;
          trace.clear();
          await play(mine);
        })
        .catch(notifyError);
      return playing;
    },
  }));

  const release = (): void => {
    const { rows, wanted } = show.getState();
    if (gate.held && (wanted >= rows.length || !isShown(gate.held))) gate.step();
  };
  gate.subscribe(() => queueMicrotask(release));
  show.subscribe(() => queueMicrotask(release));
  trace.subscribe(() => {
    const entry = trace.entries.at(-1);
    if (!entry || !act || acts.has(entry) || !isShown(entry)) return;
    acts.set(entry, act);
    show.setState(({ rows }) => ({ rows: [...rows, entry] }));
  });
  lab.closed.addEventListener('abort', () => gate.resume());
  void show.getState().runAgain?.();
  return show;
}

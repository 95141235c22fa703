import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Script, ScriptFile } from '@/agent/script/script';
import type { Localized } from '@/i18n/catalogue';
import { chatOf } from './chat';
import { useLab, type Lab } from './lab';
import { currentLanguage } from './language';
import { builtInScripts, labScriptsOf } from './scripts';
import { serversOf } from './servers';

/** One click: a question, or a demo of several. */
export interface Suggestion {
  label: Localized;
  scripts: Script[];
}

const TRIP = 'travel';

/** The three-server trip. It starts its own servers, so it is suggested before they run. */
async function tripScripts(): Promise<ScriptFile> {
  return { scripts: (await builtInScripts(TRIP)).scripts.filter((script) => script.servers) };
}

function suggestionsIn({ demo, scripts }: ScriptFile): Suggestion[] {
  const shown = scripts.filter((script) => !script.hidden);
  const single = shown.map((script) => ({ label: script.label ?? script.question, scripts: [script] }));
  return demo ? [...single, { label: demo, scripts: shown }] : single;
}

/** The lab's own suggestions, or else those of the built-in servers that are running in it. */
export function useSuggestions(): Suggestion[] {
  const lab = useLab();
  const own = useStore(labScriptsOf(lab), (state) => state.file);
  const running = useStore(serversOf(lab), ({ servers }) =>
    Object.keys(servers)
      .filter((id) => servers[id]?.status !== 'stopped')
      .join('\n'),
  );
  const [builtIn, setBuiltIn] = useState<ScriptFile[]>([]);
  useEffect(() => {
    if (own) return;
    let isCurrent = true;
    const names = running.split('\n').reverse();
    const offersTrip = !names.includes(TRIP) && lab.originals.some(({ id }) => id === TRIP);
    void Promise.all([...names.map(builtInScripts), ...(offersTrip ? [tripScripts()] : [])]).then(
      (files) => isCurrent && setBuiltIn(files),
    );
    return () => void (isCurrent = false);
  }, [lab, own, running]);
  return (own ? [own] : builtIn).flatMap(suggestionsIn);
}

/** Asks each script's question in turn, starting the servers that it needs. One that is not answered ends it. */
export async function askScripts(lab: Lab, scripts: Script[]): Promise<void> {
  for (const { question, prompt, attachments, servers: needed = [] } of scripts) {
    const { servers, start } = serversOf(lab).getState();
    for (const id of needed) if ((servers[id]?.status ?? 'stopped') === 'stopped') void start(id);
    const turn = await chatOf(lab)
      .getState()
      .ask({
        text: prompt ? '' : question[currentLanguage().language],
        prompt: prompt && { serverId: prompt.server, name: prompt.name, arguments: prompt.arguments },
        attachments: attachments?.map(({ server, uri }) => ({ serverId: server, uri })),
      });
    if (turn?.ending?.kind !== 'answered') return;
  }
}

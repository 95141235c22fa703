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
    void Promise.all(running.split('\n').reverse().map(builtInScripts)).then(
      (files) => isCurrent && setBuiltIn(files),
    );
    return () => void (isCurrent = false);
  }, [own, running]);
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

/** The three-server trip, from a lab that has those servers. */
export async function planTrip(lab: Lab): Promise<void> {
  await askScripts(
    lab,
    (await builtInScripts('travel')).scripts.filter((script) => script.prompt),
  );
}

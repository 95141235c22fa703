import { createStore } from 'zustand';
import type { PromptUse } from '@/agent/model';
import { matchScript, type Match, type ScriptFile } from '@/agent/script/script';
import { perLab, type Lab } from './lab';
import { currentLanguage } from './language';
import { serversOf } from './servers';

const loaders = new Map(
  Object.entries(
    import.meta.glob<ScriptFile>('../content/{servers,hosts,templates}/*/script.json', { import: 'default' }),
  ).map(([path, load]) => [path.split('/')[3]!, load]),
);

/** The scripts that lie beside a built-in server. Their calls prefer that server. */
export async function builtInScripts(name: string): Promise<ScriptFile> {
  const file = (await loaders.get(name)?.()) ?? { scripts: [] };
  const scripts = file.scripts.map((script) => ({
    ...script,
    steps: script.steps.map((step) => step.map((call) => ({ server: name, ...call }))),
  }));
  return { ...file, scripts };
}

/** A lab's own scripts. They are matched first, and suggested in place of the built-in ones. */
export const labScriptsOf = perLab(() => createStore<{ file?: ScriptFile }>(() => ({})));

/** Looks in the lab's own scripts, then in those of its servers, and only then loads the rest. */
export async function findScript(lab: Lab, question: string, prompt?: PromptUse): Promise<Match | undefined> {
  const search = (files: (ScriptFile | undefined)[]): Match | undefined =>
    matchScript(
      files.flatMap((file) => file?.scripts ?? []),
      question,
      currentLanguage().language,
      prompt,
    );
  const searchBeside = async (names: string[]): Promise<Match | undefined> =>
    search(await Promise.all(names.map(builtInScripts)));
  return (
    search([labScriptsOf(lab).getState().file]) ??
    (await searchBeside(Object.keys(serversOf(lab).getState().servers))) ??
    (await searchBeside([...loaders.keys()]))
  );
}

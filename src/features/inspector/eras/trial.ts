import type { Connection } from '@/host/connection';
import type { Listing } from '@/host/listing';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import { asksOf } from '@/state/asks';
import { diskOf } from '@/state/disks';
import { createLab, type Lab } from '@/state/lab';
import { projectsOf } from '@/state/projects';
import { serversOf } from '@/state/servers';
import type { Entry } from '@/wire/entry';
import type { Era } from '@/wire/events';
import type { JsonObject } from '@/wire/json';
import { blankArguments, blankPromptArguments } from '../drafts';

export interface Action {
  label: string;
  /** The arguments to start from, if it takes any. */
  blank?: JsonObject;
  run: (connection: Connection, args: JsonObject) => Promise<unknown>;
}

export function actionsFor({ tools, resources, prompts }: Listing): Action[] {
  return [
    ...tools.map(({ name, inputSchema }): Action => ({
      label: `tools/call ${name}`,
      blank: blankArguments(inputSchema),
      run: (connection, args) => connection.callTool({ name, arguments: args }, { onProgress() {} }),
    })),
    ...resources.map(({ uri }): Action => ({
      label: `resources/read ${uri}`,
      run: (connection) => connection.readResource(uri),
    })),
    ...prompts.map((prompt): Action => ({
      label: `prompts/get ${prompt.name}`,
      blank: blankPromptArguments(prompt),
      run: (connection, args) => connection.request('prompts/get', { name: prompt.name, arguments: args }),
    })),
  ];
}

interface Outcome {
  rows: Entry[];
  /** The index of the request that the action sent or, without one, of the first message. */
  main: number | undefined;
  /** The era that the two sides settled on. */
  spoken?: Era;
  failure?: Phrase;
}

/** One run of an action, on a copy of a server in a lab of its own, which saves nothing. */
export interface Trial {
  lab: Lab;
  outcome: Promise<Outcome>;
}

export function startTrial(
  home: Lab,
  id: string,
  era: Era,
  act?: (connection: Connection) => Promise<unknown>,
): Trial {
  const lab = createLab({ originals: [], autostart: [id], era });
  const project = projectsOf(home).getState().projects[id];
  if (project) projectsOf(lab).getState().save(project);
  diskOf(lab, id).setState({ files: diskOf(home, id).getState().files });
  asksOf(lab).subscribe(({ waiting }) => waiting[0]?.decline());

  const run = async (): Promise<Outcome> => {
    const { entries } = lab.trace;
    await serversOf(lab).getState().start(id);
    const { connection, failure: crash } = serversOf(lab).getState().servers[id] ?? {};
    const opening = entries.length;
    const failure = connection ? await act?.(connection).then(() => undefined, phraseOf) : crash?.message;
    const rows = entries.filter(({ event }) => event.kind !== 'process');
    const messages = rows.filter(({ event }) => event.kind === 'mcp');
    const main = (messages.find(({ index, role }) => index >= opening && role === 'request') ?? messages[0])
      ?.index;
    return { rows, main, spoken: connection?.era, failure };
  };
  return { lab, outcome: run().finally(lab.close) };
}

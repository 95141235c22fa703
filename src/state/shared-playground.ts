import { digestOf, type SharedPlayground } from '@/course/sharing';
import { randomId } from '@/wire/ids';
import type { Project } from '@/workspace/project';
import { unsetEnv, withoutSecrets } from '@/workspace/secrets';
import { BUILT_IN_HOSTS, BUILT_IN_SERVERS } from './built-ins';
import { chatOf } from './chat';
import { focusOf } from './focus';
import { hostRunsOf } from './host-runs';
import { redact } from './keys';
import { createLab, type Lab, type Original } from './lab';
import { labModelOf } from './models';
import { openLab } from './open-lab';
import { addProject } from './project-actions';
import { projectsOf } from './projects';
import { serversOf } from './servers';

const BUILT_IN = [...BUILT_IN_SERVERS, ...BUILT_IN_HOSTS];

async function isUnedited({ id, name, files }: Project): Promise<boolean> {
  const original = await BUILT_IN.find((builtIn) => builtIn.id === id)?.load();
  return original?.name === name && digestOf(original.files) === digestOf(files);
}

/** The running servers and the selected program. One that is built in and unedited goes by its id alone. */
export async function packPlayground(lab: Lab): Promise<SharedPlayground> {
  const { projects } = projectsOf(lab).getState();
  const { servers, era } = serversOf(lab).getState();
  const { projectId, pane } = focusOf(lab).getState();
  const { composed, turns } = chatOf(lab).getState();
  const running = Object.keys(servers).filter((id) => projects[id] && servers[id]?.status !== 'stopped');
  const startedByHost = hostRunsOf(lab).getState().runs[projectId ?? '']?.servers ?? [];
  const chosen = Object.values(projects).filter(
    ({ id, name }) => running.includes(id) || id === projectId || startedByHost.includes(name),
  );
  const packed = await Promise.all(
    chosen.map(async (project) => {
      const { id, name, kind, entry, files, env } = withoutSecrets(project);
      return (await isUnedited(project))
        ? []
        : [{ id, name, kind, entry, files, envNames: Object.keys(env) }];
    }),
  );
  const selected = projects[projectId ?? '']?.id;
  return redact({
    projects: packed.flat(),
    running,
    selected,
    question: composed.text || (turns.at(-1)?.question.text ?? ''),
    pane,
    era,
  });
}

/** A lab of its own, so that nothing of the visitor's is touched. The question is typed in, and not sent. */
export function openSharedLab(shared: SharedPlayground, isEmbedded: boolean): Lab {
  const brought = shared.projects.map(({ envNames, ...project }): Original => ({
    ...project,
    load: async () =>
      withoutSecrets({ ...project, origin: 'link', env: unsetEnv(envNames), allowedHosts: [] }),
  }));
  const isWanted = (id: string): boolean =>
    !isEmbedded || id === shared.selected || shared.running.includes(id) || id === 'starter';
  const originals = [
    ...brought,
    ...BUILT_IN.filter(({ id }) => isWanted(id) && !brought.some((own) => own.id === id)),
  ];
  const lab = createLab({
    savedAs: isEmbedded ? undefined : `shared/${digestOf(shared)}`,
    keyless: isEmbedded,
    originals,
    autostart: shared.running.filter((id) =>
      originals.some((original) => original.id === id && original.kind === 'server'),
    ),
    era: shared.era,
  });
  // The visitor's key is spent on a stranger's servers only once they have chosen that here.
  labModelOf(lab).setState({ fixed: 'scripted' });
  chatOf(lab).setState({ composed: { text: shared.question } });
  const focus = focusOf(lab);
  if (shared.selected !== undefined) focus.getState().selectProject(shared.selected);
  focus.setState({ pane: shared.pane });
  void openLab(lab);
  return lab;
}

/** Adds copies of what the link brought, and of what was changed since. They stay untrusted. */
export async function copyShared(lab: Lab, playground: Lab): Promise<void> {
  for (const { id } of lab.originals.filter((original) => !BUILT_IN.includes(original)))
    await projectsOf(lab).getState().load(id);
  for (const project of Object.values(projectsOf(lab).getState().projects))
    if (!(await isUnedited(project)))
      await addProject(playground, { ...project, id: randomId(), origin: 'link' }, {}, 'code');
}

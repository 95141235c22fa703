import { fromProgram } from '@/agent/convert/program-request';
import { askModel } from '@/agent/exchange';
import { scriptedModel, type FindScript } from '@/agent/models/scripted';
import { runHost } from '@/agent/program/run-host';
import type { NetworkOptions } from '@/sandbox/network';
import { spawn } from '@/sandbox/spawn';
import { Trace } from '@/wire/trace';
import type { Project } from '@/workspace/project';
import type { Goal, LessonPlan } from './lesson';
import { crashOf, inTime, isolated, START_MS } from './rig';
import type { Failure } from './verdict';
import { checkWire, withEvidence } from './wire-check';

interface Surroundings {
  /** Its servers are among these. */
  projects: Project[];
  env: LessonPlan['env'];
  findScript: FindScript;
  signal: AbortSignal;
}

/** Runs a host program to its end against the scripted model, and looks at what it did. */
export async function checkProgram(
  goal: Extract<Goal, { kind: 'program' }>,
  program: Project,
  { projects, env, findScript, signal }: Surroundings,
): Promise<Failure | undefined> {
  const trace = new Trace();
  const model = scriptedModel(findScript, 'en');
  const launcher = (project: Project) => (record: NetworkOptions['record']) =>
    isolated(project, record, { env: env[project.id] ?? {}, disk: {} });
  const host = runHost({
    spawn,
    trace,
    launch: launcher({ ...program, args: goal.args }),
    servers: projects
      .filter(({ kind }) => kind === 'server')
      .map((server) => ({ name: server.name, launch: launcher(server) })),
    answer: async (body, ended) =>
      (await askModel(model, fromProgram(body), { trace, redact: (value) => value, signal: ended })).reply,
  });
  signal.addEventListener('abort', host.stop);
  if (goal.stdin) host.write(goal.stdin.replace(/\n?$/, '\n'));
  host.endInput();
  try {
    const exit = await inTime(host.exited, START_MS);
    if (exit && exit.code !== 0) return { reason: crashOf(exit) };
    const failure = checkWire(trace.entries, goal);
    return failure && withEvidence(trace.entries, failure);
  } catch {
    host.stop();
    return { reason: ({ grading }) => grading.neverEnded(START_MS / 1000), stuck: true };
  } finally {
    signal.removeEventListener('abort', host.stop);
  }
}

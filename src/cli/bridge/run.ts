import type { RunFrame } from '@/host/remote/bridge-protocol';
import { Child } from '../child';
import { reasonOf } from '../failure';
import { startFault, type ProgramTarget } from '../target';
import type { Outlet } from './outlet';

const stopping = new WeakMap<ProgramTarget, Promise<void>>();

async function run(program: ProgramTarget, outlet: Outlet<RunFrame>): Promise<void> {
  const early: string[] = [];
  outlet.onText = (text) => early.push(text);
  // On a restart, the last run may still hold a file or a port.
  await stopping.get(program);
  if (outlet.closed.aborted) return;
  const fault = startFault(program);
  if (fault) return outlet.send({ type: 'fault', fault });

  const child = new Child(program);
  outlet.closed.addEventListener('abort', () => stopping.set(program, child.stop()));
  outlet.onText = (text) => child.process.stdin.write(text);
  early.forEach(outlet.onText);

  const forward = async (type: 'stdout' | 'stderr'): Promise<void> => {
    for await (const text of child.process[type].setEncoding('utf8')) await outlet.send({ type, text });
  };
  const [{ code, signal, error }] = await Promise.all([child.ended, forward('stdout'), forward('stderr')]);
  if (error) throw error;
  await outlet.send({ type: 'exit', code, signal });
}

/** Runs a program for as long as the page keeps the socket open. */
export function runProgram(program: ProgramTarget, outlet: Outlet<RunFrame>): Promise<void> {
  return run(program, outlet).catch((error: unknown) =>
    outlet.send({ type: 'fault', fault: { reason: 'system', subject: reasonOf(error) } }),
  );
}

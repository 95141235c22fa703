import { InvalidArgumentError } from 'commander';
import { readConfig } from './config/read-config';
import { EXIT, Failure } from './failure';
import { programTarget, relayTarget, requireStartable, type Target } from './target';
import { text } from './text';

export interface Options {
  port: number;
  host?: string | true;
  open: boolean;
  watch?: true;
  config?: string[];
  relay?: string[];
  header?: string[];
}

export function parsePort(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError(text.badPort);
  return Number(value);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parseHeader(line: string): [string, string] {
  const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:(.*)$/.exec(line) ?? [];
  if (name === undefined || value === undefined) throw new Failure(text.badHeader, EXIT.usage);
  return [name, value.trim()];
}

/** Every server that the command line names, each under a name of its own. */
export function targetsOf(
  command: string[],
  { config = [], relay = [], header = [], watch }: Options,
): Target[] {
  if (header.length > 0 && relay.length !== 1) throw new Failure(text.headerNeedsRelay, EXIT.usage);
  const programs = command.length > 0 ? [programTarget(command)] : [];
  programs.forEach(requireStartable);
  const headers = Object.fromEntries(header.map(parseHeader));
  const targets = [
    ...programs,
    ...config.flatMap(readConfig),
    ...relay.map((url) => relayTarget(url, headers)),
  ];
  if (watch && targets.every((target) => 'url' in target))
    throw new Failure(text.watchNeedsProgram, EXIT.usage);

  const taken = new Set<string>();
  return targets.map((target) => {
    let { name } = target;
    for (let count = 2; taken.has(name); count++) name = `${target.name}-${count}`;
    taken.add(name);
    return { ...target, name };
  });
}

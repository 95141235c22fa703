import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import which from 'which';
import type { StartFault } from '@/host/remote/bridge-protocol';
import { EXIT, Failure } from './failure';
import { text } from './text';

export interface ProgramTarget {
  name: string;
  command: string;
  args: string[];
  /** Added to this command's own environment. */
  env: Record<string, string>;
  cwd: string;
  /** An environment variable that its configuration needs, and that is not set. */
  missingVariable?: string;
}

export interface RelayTarget {
  name: string;
  url: string;
  headers: Record<string, string>;
  missingVariable?: string;
}

/** A server that the command line named. The bridge reaches nothing else. */
export type Target = ProgramTarget | RelayTarget;

const SCRIPT = /\.(py|[cm]?[jt]s|rb|go|php|jar|dll|sh|exe)$/i;
const PACKAGE_RUNNER = /^(npx|uvx|bunx|pnpx)(\.cmd|\.exe)?$/i;

/** The word of a command line that a person would call the server by. */
function nameOf(command: string, args: string[]): string {
  const words = args.filter((word) => !word.startsWith('-'));
  const packageName = PACKAGE_RUNNER.test(basename(command)) ? words[0] : undefined;
  const moduleName = args.includes('-m') ? args[args.indexOf('-m') + 1] : undefined;
  const word = packageName ?? moduleName ?? words.find((candidate) => SCRIPT.test(candidate)) ?? command;
  const parts = word.replace(SCRIPT, '').split(/[\\/]/);
  const telling = parts.findLast((part) => !/^(index|main|__main__|dist|build|src|\.*)$/.test(part));
  return (telling ?? parts.at(-1) ?? command).replace(/(?<=.)@.*/, '');
}

export function programTarget([command = '', ...args]: string[]): ProgramTarget {
  return { name: nameOf(command, args), command, args, env: {}, cwd: process.cwd() };
}

export function relayTarget(address: string, headers: Record<string, string>): RelayTarget {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Failure(text.badUrl(address), EXIT.usage);
  }
  return { name: url.host, url: url.href, headers };
}

/** What would stop a program from starting, as far as that can be told beforehand. */
export function startFault({ command, cwd, env, missingVariable }: ProgramTarget): StartFault | undefined {
  if (missingVariable) return { reason: 'variable', subject: missingVariable };
  if (!existsSync(cwd)) return { reason: 'folder', subject: cwd };
  const wanted = /[\\/]/.test(command) ? resolve(cwd, command) : command;
  const found = which.sync(wanted, { nothrow: true, path: env.PATH ?? env.Path });
  return found ? undefined : { reason: 'command', subject: command };
}

export function requireStartable(program: ProgramTarget): void {
  const fault = startFault(program);
  if (fault) throw new Failure(text.startFaults[fault.reason](fault.subject), EXIT.noCommand);
}

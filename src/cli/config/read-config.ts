import { basename, dirname, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import * as z from 'zod/mini';
import { dig, isObject } from '@/wire/json';
import { Failure, reasonOf } from '../failure';
import { relayTarget, type Target } from '../target';
import { text } from '../text';
import { readJsoncFile, readTextFile } from './jsonc-file';
import { Variables } from './variables';

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const scalarByName = z.nullish(z.record(z.string(), z.nullable(scalar)));
const optionalText = z.nullish(z.string());

const entrySchema = z.object({
  command: optionalText,
  args: z.nullish(z.array(scalar)),
  env: scalarByName,
  envFile: optionalText,
  cwd: optionalText,
  url: optionalText,
  serverUrl: optionalText,
  headers: scalarByName,
});

/** What `\t`, `\n` and the like become when a Windows path is typed with single backslashes. */
const MANGLED_PATH = /^[a-z]:.*[\b\f\n\r\t]/is;

function toTarget(name: string, value: unknown, workspace: string): Target {
  const { data: entry, error } = entrySchema.safeParse(isObject(value) ? value : {});
  if (!entry) throw new Error(text.config.badField(name, String(error.issues[0]?.path[0])));
  const variables = new Variables(workspace, Object.keys(entry.env ?? {}));
  const fillAll = (values: typeof entry.env): Record<string, string> =>
    Object.fromEntries(
      Object.entries(values ?? {})
        .filter(([, template]) => template !== null)
        .map(([key, template]) => [key, variables.fill(String(template))]),
    );

  const url = entry.url ?? entry.serverUrl;
  if (!entry.command?.trim()) {
    if (!url) throw new Error(text.config.noTarget(name));
    const target = relayTarget(variables.fill(url), fillAll(entry.headers));
    return { ...target, name, missingVariable: variables.missing };
  }

  const args = (entry.args ?? []).map((arg) => variables.fillArgument(String(arg)));
  if ([entry.command, entry.cwd, entry.envFile, ...args].some((path) => MANGLED_PATH.test(path ?? ''))) {
    throw new Error(`${text.config.controlCharacter(name)} ${text.config.backslash}`);
  }
  const envFile = entry.envFile && readTextFile(resolve(workspace, variables.fill(entry.envFile)));
  return {
    name,
    command: variables.fill(entry.command.trim()),
    args,
    env: { ...(parseEnv(envFile ?? '') as Record<string, string>), ...fillAll(entry.env) },
    cwd: resolve(workspace, variables.fill(entry.cwd ?? '.')),
    missingVariable: variables.missing,
  };
}

/** The servers of a Claude Desktop, Claude Code, Cursor or VS Code file, without the disabled ones. */
export function readConfig(file: string): Target[] {
  const folder = dirname(resolve(file));
  const workspace = /^\.(vscode|cursor)$/.test(basename(folder)) ? dirname(folder) : folder;
  try {
    const config = readJsoncFile(file);
    const targets = [dig(config, 'mcpServers'), dig(config, 'servers'), dig(config, 'mcp', 'servers')]
      .flatMap((servers) => (isObject(servers) ? Object.entries(servers) : []))
      .filter(([, entry]) => dig(entry, 'disabled') !== true)
      .map(([name, entry]) => toTarget(name, entry, workspace));
    if (targets.length === 0) throw new Error(text.config.noServers);
    return targets;
  } catch (error) {
    throw new Failure(text.cannotRead(file, reasonOf(error)));
  }
}

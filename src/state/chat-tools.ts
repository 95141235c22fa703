import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { ToolRunner } from '@/agent/calls';
import type { ServerTool } from '@/agent/convert/tools';
import type { Connection } from '@/host/connection';
import type { TaskStatus } from '@/host/follow-task';
import { phraseOf } from '@/i18n/problem';
import { isVisibleTo } from '@/wire/apps';
import { approvalsOf, definitionOf, ruleKey } from './approvals';
import { useLab, type Lab } from './lab';
import { currentLanguage } from './language';
import { serverName } from './projects';
import type { ServerState } from './server-run';
import { serversOf } from './servers';

export interface RunningServer extends Pick<ServerState, 'listing'> {
  id: string;
  name: string;
  connection: Connection;
}

export function runningServers(lab: Lab, servers = serversOf(lab).getState().servers): RunningServer[] {
  return Object.entries(servers).flatMap(([id, { connection, listing }]) =>
    connection ? [{ id, name: serverName(lab, id), connection, listing }] : [],
  );
}

export function toolsOf(servers: RunningServer[]): ServerTool[] {
  return servers.flatMap(({ id, name, listing }) =>
    listing.tools
      .filter((tool) => isVisibleTo('model', tool))
      .map((tool) => ({ server: { id, name }, tool })),
  );
}

export function isSwitchedOn(lab: Lab, tool: ServerTool, rules = approvalsOf(lab).getState().rules): boolean {
  return !rules[ruleKey(tool)]?.off;
}

export function useRunningServers(): RunningServer[] {
  const lab = useLab();
  const servers = useStore(serversOf(lab), (state) => state.servers);
  return useMemo(() => runningServers(lab, servers), [lab, servers]);
}

/** The tools of every running server, and those of them that the model is offered. */
export function useServerTools(): { all: ServerTool[]; on: ServerTool[] } {
  const lab = useLab();
  const servers = useRunningServers();
  const rules = useStore(approvalsOf(lab), (state) => state.rules);
  return useMemo(() => {
    const all = toolsOf(servers);
    return { all, on: all.filter((tool) => isSwitchedOn(lab, tool, rules)) };
  }, [lab, servers, rules]);
}

/** The user's system prompt, and then what each server says of itself. */
export function systemPromptOf(own: string, servers: RunningServer[]): string {
  const instructions = servers.flatMap(({ name, connection }) => {
    const text = connection.client.getInstructions();
    return text ? [`The MCP server "${name}" gives these instructions for its own use:\n${text}`] : [];
  });
  return [own, ...instructions].join('\n\n').trim();
}

export async function connectionOrThrow(lab: Lab, id: string): Promise<Connection> {
  const connection = await serversOf(lab).getState().connectionTo(id);
  if (!connection) throw new Error(currentLanguage().text.agent.notRunning);
  return connection;
}

/** A failure's text in the user's language. The model reads it too. */
export function toPlainError(error: unknown): Error {
  return new Error(phraseOf(error)(currentLanguage().text));
}

export function toolRunnerOf(lab: Lab): ToolRunner {
  const current = async (offered: ServerTool): Promise<ServerTool> => {
    await connectionOrThrow(lab, offered.server.id);
    const tool = toolsOf(runningServers(lab)).find((other) => ruleKey(other) === ruleKey(offered));
    if (!tool || !isSwitchedOn(lab, tool)) throw new Error(currentLanguage().text.agent.toolGone);
    return tool;
  };
  return {
    async approve(offered, callId, onAsk, signal) {
      // The definition can change while the user decides, and the decision was about the old one.
      for (let tool = await current(offered); ;) {
        const permit = await approvalsOf(lab).getState().approve(tool, callId, onAsk, signal);
        if (!permit) return undefined;
        const latest = await current(offered);
        if (definitionOf(latest) === definitionOf(tool)) return permit;
        tool = latest;
      }
    },
    async call({ server, tool }, args, options) {
      const connection = await connectionOrThrow(lab, server.id);
      const onTask = ({ status, statusMessage }: TaskStatus): void =>
        options.onProgress({ progress: 0, message: statusMessage ?? status });
      return connection
        .callTool({ name: tool.name, arguments: args }, { ...options, onTask })
        .catch((error: unknown) => {
          throw toPlainError(error);
        });
    },
  };
}

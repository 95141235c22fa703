import * as z from 'zod';
import { createStore } from 'zustand';
import { untilAborted } from '@/agent/abort';
import type { Call } from '@/agent/conversation';
import type { ServerTool } from '@/agent/convert/tools';
import { perLab, shelfOf } from './lab';
import { projectsOf } from './projects';

const ruleSchema = z.object({
  off: z.boolean().optional(),
  /** The definition that the user last approved a call of. */
  approved: z.string().optional(),
  /** Calls run without asking for as long as the definition stays as approved. */
  always: z.boolean().optional(),
});

type Rule = z.infer<typeof ruleSchema>;

export type Decision = 'once' | 'always' | 'deny';

export interface Approval {
  tool: ServerTool;
  /** The definition as it was last approved, if it has changed since. */
  previous?: string;
  decide: (decision: Decision) => void;
}

interface ApprovalsState {
  /** By `ruleKey`. */
  rules: Record<string, Rule | undefined>;
  /** By the id of the call that waits. */
  waiting: Record<string, Approval>;
  restored: Promise<void>;
  setRule: (tool: ServerTool, change: Rule) => void;
  /** Why a call may run without asking, if it may. */
  standingPermit: (tool: ServerTool) => 'readOnly' | 'remembered' | undefined;
  /** Undefined means denied. */
  approve: (
    tool: ServerTool,
    callId: string,
    onAsk: () => void,
    signal: AbortSignal,
  ) => Promise<Call['permit']>;
}

export function ruleKey({ server, tool }: ServerTool): string {
  return `${server.id}\n${tool.name}`;
}

export function definitionOf({ tool }: ServerTool): string {
  return JSON.stringify(tool, undefined, 2);
}

export const approvalsOf = perLab((lab) =>
  createStore<ApprovalsState>((set, get) => {
    const put = (key: string, rule: Rule | undefined): void =>
      set({ rules: { ...get().rules, [key]: rule } });
    const shelf = shelfOf(lab, 'tool-rules', ruleSchema, { onChange: put });
    const restore = async (): Promise<void> => {
      const saved = Object.fromEntries((await shelf?.readAll()) ?? []);
      set({ rules: { ...saved, ...get().rules } });
    };

    return {
      rules: {},
      waiting: {},
      restored: restore(),
      setRule(tool, change) {
        const key = ruleKey(tool);
        put(key, { ...get().rules[key], ...change });
        void shelf?.write(key, get().rules[key]);
      },
      standingPermit(tool) {
        // A remote server has no project, so it is not believed either.
        const origin = projectsOf(lab).getState().projects[tool.server.id]?.origin;
        const isTrusted = origin === 'built-in' || origin === 'own';
        if (isTrusted && tool.tool.annotations?.readOnlyHint === true) return 'readOnly';
        const rule = get().rules[ruleKey(tool)];
        return rule?.always && rule.approved === definitionOf(tool) ? 'remembered' : undefined;
      },
      async approve(tool, callId, onAsk, signal) {
        const standing = get().standingPermit(tool);
        if (standing) return standing;
        const approved = get().rules[ruleKey(tool)]?.approved;
        const previous = approved === definitionOf(tool) ? undefined : approved;
        const asked = new Promise<Decision>((decide) =>
          set({ waiting: { ...get().waiting, [callId]: { tool, previous, decide } } }),
        );
        onAsk();
        const decision = await untilAborted(asked, signal).finally(() => {
          const { [callId]: _settled, ...waiting } = get().waiting;
          set({ waiting });
        });
        if (decision === 'deny') return undefined;
        get().setRule(tool, { approved: definitionOf(tool), always: decision === 'always' });
        for (const other of Object.values(get().waiting))
          if (get().standingPermit(other.tool)) other.decide('always');
        return decision;
      },
    };
  }),
);

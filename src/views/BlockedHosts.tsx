import type { ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { projectsOf, useProject } from '@/state/projects';
import { Button } from '@/ui/Button';

/** A server that asks for many hosts must not fill the column. */
const MOST_SHOWN = 3;

/** The hosts that a server was refused, each one click from being allowed. */
export function BlockedHosts({ id, hosts }: { id: string; hosts: string[] }): ReactNode {
  const text = useText().servers;
  const { change } = projectsOf(useLab()).getState();
  const allowed = useProject(id)?.allowedHosts ?? [];
  const blocked = hosts.filter((host) => !allowed.includes(host));
  return blocked.slice(0, MOST_SHOWN).map((host) => (
    <div
      key={host}
      role="status"
      className="flex flex-wrap items-center gap-2 rounded-lg bg-warning-soft p-2.5"
    >
      <p className="min-w-0 grow wrap-anywhere">{text.blocked(host)}</p>
      <Button
        size="small"
        aria-label={text.allowHost(host)}
        onClick={() => change(id, { allowedHosts: [...allowed, host] })}
      >
        {text.allow}
      </Button>
    </div>
  ));
}

import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { useServer } from '@/state/servers';
import { BlockedHosts } from '@/views/BlockedHosts';
import { AddForm } from './AddForm';
import { hostIn } from './host-name';
import { Section, type SettingProps } from './Section';

export function Network({ project: { id, allowedHosts }, onChange }: SettingProps): ReactNode {
  const text = useText().files.network;
  const add = (typed: string): string | undefined => {
    const host = hostIn(typed);
    if (!host) return text.malformed;
    onChange({ allowedHosts: [...new Set([...allowedHosts, host])] });
    return undefined;
  };
  return (
    <Section title={text.title} help={text.help}>
      <BlockedHosts id={id} hosts={useServer(id).blockedHosts} />
      {allowedHosts.length > 0 && (
        <ul className="card divide-y">
          {allowedHosts.map((host) => (
            <li key={host} className="flex items-center gap-2 py-1 pr-1 pl-3">
              <Globe aria-hidden size={14} className="shrink-0 text-muted" />
              <span className="min-w-0 flex-1 font-mono text-xs wrap-anywhere">{host}</span>
              <Button
                variant="quiet"
                size="small"
                aria-label={`${text.revoke} ${host}`}
                onClick={() => onChange({ allowedHosts: allowedHosts.filter((other) => other !== host) })}
              >
                {text.revoke}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <AddForm label={text.addLabel} placeholder="api.example.com" onAdd={add} />
    </Section>
  );
}

import { Play, RefreshCw, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogMessage } from '@/host/connection';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { serversOf, useServer } from '@/state/servers';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { Empty } from '@/ui/Empty';
import { LongText } from '@/views/json/LongText';
import { KIND_ICONS } from './ItemButton';
import { KINDS } from './items';

function toneOf({ level }: LogMessage): 'plain' | 'warning' | 'error' {
  if (level === 'warning') return 'warning';
  return ['debug', 'info', 'notice'].includes(level) ? 'plain' : 'error';
}

/** What a server says of itself, how its lists were read, and what it has logged. */
export function Overview({ projectId }: { projectId: string }): ReactNode {
  const text = useText();
  const words = text.explorer;
  const { start } = serversOf(useLab()).getState();
  const { status, connection, listing, logs = [] } = useServer(projectId);
  if (!connection) {
    const startButton = status !== 'starting' && (
      <Button icon={Play} onClick={() => void start(projectId)}>
        {words.start}
      </Button>
    );
    return <Empty icon={Server} title={words.status[status]} actions={startButton} />;
  }

  const { client, offers, instructions } = connection;
  const { name, title, version } = client.getServerVersion() ?? {};
  return (
    <>
      <div className="flex items-start gap-2">
        <div className="mr-auto min-w-0">
          <h2 className="text-base font-semibold wrap-anywhere">
            {title ?? name ?? connection.tap.server} <span className="font-normal text-muted">{version}</span>
          </h2>
          <p className="text-muted">
            {words.speaks(client.getNegotiatedProtocolVersion() ?? '')} {words.pickOne}
          </p>
        </div>
        <Button size="small" icon={RefreshCw} onClick={() => void connection.refresh()}>
          {words.refresh}
        </Button>
      </div>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(7rem,1fr))] gap-2">
        {KINDS.map((kind) => {
          const Icon = KIND_ICONS[kind];
          const read = listing.reads?.[`${kind}s`];
          return (
            <li key={kind} className="card px-3 py-2">
              <p className="eyebrow flex items-center gap-1.5">
                <Icon aria-hidden size={12} />
                {words.kinds[kind]}
              </p>
              <p className="text-xl font-semibold">{listing[`${kind}s`].length}</p>
              <p className="text-2xs text-muted">
                {read ? words.pages(read.pages) : words.notOffered}
                {!!read?.ttlMs && ` · ${words.keptFor(read.ttlMs / 1000)}`}
              </p>
            </li>
          );
        })}
      </ul>
      {Object.entries(listing.reads ?? {}).map(
        ([list, { trouble }]) =>
          trouble && (
            <Callout key={list} tone="warning">
              {trouble(text)}
            </Callout>
          ),
      )}
      <section className="space-y-1">
        <h3 className="eyebrow">{words.capabilities}</h3>
        <p className="flex flex-wrap gap-1 font-mono">
          {Object.entries(offers).map(([capability, features]) => (
            <Badge key={capability} tone="server" className="shrink! whitespace-normal!">
              {[
                capability,
                ...Object.entries(features ?? {}).flatMap(([feature, on]) => (on ? [feature] : [])),
              ].join(' · ')}
            </Badge>
          ))}
        </p>
      </section>
      {instructions && (
        <section className="space-y-1">
          <h3 className="eyebrow">{words.instructions}</h3>
          <p className="whitespace-pre-line wrap-anywhere">
            <LongText text={instructions} first={4000} />
          </p>
        </section>
      )}
      {logs.length > 0 && (
        <section className="space-y-1">
          <h3 className="eyebrow">{words.logs}</h3>
          {logs.map((log, index) => (
            <p key={index} className="font-mono text-xs wrap-anywhere">
              <Badge tone={toneOf(log)}>{log.level}</Badge> <span className="text-muted">{log.logger}</span>{' '}
              <LongText
                text={typeof log.data === 'string' ? log.data : JSON.stringify(log.data ?? null)}
                first={500}
              />
            </p>
          ))}
        </section>
      )}
    </>
  );
}

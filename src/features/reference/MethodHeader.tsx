import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { exampleOf } from '@/course/method-examples';
import { useText } from '@/state/language';
import { useReference } from '@/views/reference-text';
import { Badge } from '@/ui/Badge';
import { LessonLink } from '@/views/LessonLink';
import { SafeLink } from '@/views/markdown/SafeLink';
import { PROTOCOL_VERSIONS } from '@/wire/events';
import { METHODS, senderOf, type Method } from '@/wire/notes/methods';
import { specUrl } from '@/wire/notes/spec';

export function MethodHeader({ method }: { method: Method }): ReactNode {
  const { words, methods } = useReference();
  const { spec } = useText().course;
  const { era, server, actions, lesson } = exampleOf(method);
  return (
    <div className="max-h-[45%] shrink-0 space-y-2 overflow-y-auto border-b bg-surface px-5 py-4">
      <Link href="/methods" className="link text-xs text-muted">
        {words.sections.methods}
      </Link>
      <div className="flex flex-wrap items-baseline gap-x-4">
        <h1 className="font-mono text-2xl font-semibold wrap-anywhere">{method}</h1>
        <p className="text-base">{methods[method]}</p>
      </div>
      <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs text-muted">
        {(['modern', 'legacy'] as const).map((each) => (
          <span key={each}>
            <Badge tone={each === era ? 'host' : 'plain'}>{PROTOCOL_VERSIONS[each]}</Badge>{' '}
            {words.senders[senderOf(method, each) ?? 'none']}
          </span>
        ))}
        <SafeLink href={specUrl(METHODS[method].page, era)}>{spec}</SafeLink>
        <LessonLink slug={lesson} />
      </p>
      <p className="text-muted">
        {words.live(server, PROTOCOL_VERSIONS[era])} {!actions && words.byHand}
      </p>
    </div>
  );
}

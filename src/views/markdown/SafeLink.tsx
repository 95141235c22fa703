import type { ReactNode } from 'react';
import { safeHref } from './safe-href';

/** A link to an address that anyone may have written. One that is not safe to follow stays text. */
export function SafeLink({ href, children }: { href: string | undefined; children: ReactNode }): ReactNode {
  const safe = safeHref(href);
  if (safe === undefined) return <span>{children}</span>;
  const outside = !safe.startsWith('#');
  return (
    <a href={safe} className="link" {...(outside && { target: '_blank', rel: 'noreferrer', title: safe })}>
      {children}
    </a>
  );
}

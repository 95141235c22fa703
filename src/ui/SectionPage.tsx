import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface SectionPageProps {
  sections: { href: string; label: string }[];
  /** The `href` of the section that is shown. */
  current: string;
  intro: string;
  children: ReactNode;
}

/** A page to read, with links to its sibling pages above it. */
export function SectionPage({ sections, current, intro, children }: SectionPageProps): ReactNode {
  const title = sections.find(({ href }) => href === current)?.label;
  return (
    <div key={current} className="overflow-y-auto">
      <div className="mx-auto max-w-6xl px-5 pt-6 pb-12 md:px-8">
        <nav aria-label={title} className="flex flex-wrap gap-1">
          {sections.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              aria-current={href === current ? 'page' : undefined}
              className="rounded-lg px-3 py-1.5 font-medium text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink"
            >
              {label}
            </Link>
          ))}
        </nav>
        <h1 className="mt-6 text-3xl font-semibold tracking-tight">{title}</h1>
        <p className="mt-2 mb-7 max-w-2xl text-base text-pretty text-muted">{intro}</p>
        {children}
      </div>
    </div>
  );
}

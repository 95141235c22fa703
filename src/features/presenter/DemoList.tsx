import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { DEMOS } from '@/course/demo';
import { useLanguage } from '@/state/language';

export function DemoList(): ReactNode {
  const language = useLanguage();
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {Array.from(DEMOS, ([slug, { title, summary }]) => (
        <li key={slug}>
          <Link
            href={`/present/${slug}`}
            data-testid="demo-link"
            className="card block h-full p-5 transition-colors hover:border-line-strong"
          >
            <span className="mb-5 grid size-9 place-items-center rounded-full bg-host-soft text-host">
              <Play aria-hidden size={15} className="fill-current" />
            </span>
            <h2 className="text-lg font-semibold tracking-tight">{title[language]}</h2>
            <p className="text-base text-muted">{summary[language]}</p>
          </Link>
        </li>
      ))}
    </ul>
  );
}

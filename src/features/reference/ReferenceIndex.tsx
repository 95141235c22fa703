import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Article, Book } from '@/course/reference';
import { useReference } from '@/views/reference-text';
import { Badge } from '@/ui/Badge';
import { SectionPage } from '@/ui/SectionPage';
import { LessonLink } from '@/views/LessonLink';
import { Markdown } from '@/views/markdown/Markdown';
import { PROTOCOL_VERSIONS } from '@/wire/events';
import { METHODS, senderOf, type Method } from '@/wire/notes/methods';

const SECTIONS = ['glossary', 'methods', 'troubleshooting'] as const;

function bringIntoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'center' });
}

function ArticleCard({ article, isWanted }: { article: Article; isWanted: boolean }): ReactNode {
  return (
    <li
      ref={isWanted ? bringIntoView : undefined}
      className={clsx('card flex flex-col items-start gap-1 p-4', isWanted && 'ring-2 ring-host')}
    >
      <h2 className="text-base font-semibold">{article.title}</h2>
      <Markdown className="flex-1">{article.body}</Markdown>
      <LessonLink slug={article.lesson} />
    </li>
  );
}

function MethodCard({ method }: { method: Method }): ReactNode {
  const { methods } = useReference();
  return (
    <li>
      <Link
        href={`/methods/${method}`}
        className="card block h-full space-y-1 p-4 transition-colors hover:border-line-strong"
      >
        <h2 className="font-mono font-semibold wrap-anywhere">{method}</h2>
        <p className="text-muted">{methods[method]}</p>
        <p className="flex gap-1">
          {(['modern', 'legacy'] as const).map(
            (era) =>
              senderOf(method, era) && (
                <Badge key={era} tone={era === 'modern' ? 'host' : 'plain'}>
                  {PROTOCOL_VERSIONS[era]}
                </Badge>
              ),
          )}
        </p>
      </Link>
    </li>
  );
}

/** `wanted` is the id of an article to go to. */
export default function ReferenceIndex({
  section,
  wanted,
}: {
  section: Book | 'methods';
  wanted?: string;
}): ReactNode {
  const { words, ...books } = useReference();
  return (
    <SectionPage
      sections={SECTIONS.map((id) => ({ href: `/${id}`, label: words.sections[id] }))}
      current={`/${section}`}
      intro={words.intros[section]}
    >
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {section === 'methods'
          ? (Object.keys(METHODS) as Method[]).map((method) => <MethodCard key={method} method={method} />)
          : books[section].map((article) => (
              <ArticleCard key={article.id} article={article} isWanted={article.id === wanted} />
            ))}
      </ul>
    </SectionPage>
  );
}

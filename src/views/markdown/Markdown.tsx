import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Components } from 'react-markdown';
import { lazy, Suspense } from '@/ui/lazy';

const RenderedMarkdown = lazy(() => import('./RenderedMarkdown'));

/** Parsing more than this in one go would stall the page. */
export const LONGEST_MARKDOWN = 60_000;

export interface MarkdownProps {
  children: string;
  /** Replaces how an element is drawn. An `a` gets an `href` only if the address is safe. Keep the object stable. */
  components?: Components;
  className?: string;
}

/** Markdown from anyone: no HTML runs and no image loads. It shows as plain text until its parser has loaded. */
export const Markdown = memo(function Markdown({
  children,
  components,
  className,
}: MarkdownProps): ReactNode {
  const plain = <p className="whitespace-pre-wrap">{children}</p>;
  return (
    <div className={clsx('prose min-w-0 wrap-anywhere', className)}>
      {children.length > LONGEST_MARKDOWN ? (
        plain
      ) : (
        <Suspense fallback={plain}>
          <RenderedMarkdown components={components}>{children}</RenderedMarkdown>
        </Suspense>
      )}
    </div>
  );
});

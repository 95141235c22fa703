import { createElement, type ComponentType, type ReactNode } from 'react';
import type { Components, ExtraProps } from 'react-markdown';
import { lazy, Suspense } from '@/ui/lazy';
import { HighlightedCode } from '@/views/HighlightedCode';
import { Markdown } from '@/views/markdown/Markdown';
import { SafeLink } from '@/views/markdown/SafeLink';
import { dig } from '@/wire/json';
import { Term } from './Term';

const FIGURES = new Map(
  Object.entries(import.meta.glob<{ default: ComponentType }>('./figures/*Figure.tsx')).map(
    ([path, load]) => [path.replace(/^.*\/(\w+)Figure\.tsx$/, '$1'), createElement(lazy(load))],
  ),
);

/** A fence is code or, when it is marked `figure`, the name of a figure. */
function Fence({ node }: ExtraProps): ReactNode {
  const language = dig(node, 'children', 0, 'properties', 'className', 0);
  const written = dig(node, 'children', 0, 'children', 0, 'value');
  const code = typeof written === 'string' ? written.trimEnd() : '';
  const figure = language === 'language-figure' ? FIGURES.get(code) : undefined;
  if (figure) {
    return (
      <figure className="card my-4 p-4 text-sm">
        <Suspense fallback={<div className="h-48" />}>{figure}</Suspense>
      </figure>
    );
  }
  const coloured = language === 'language-ts' || language === 'language-json';
  return (
    <pre className="bg-page text-sm">{coloured ? <HighlightedCode code={code} /> : <code>{code}</code>}</pre>
  );
}

const COMPONENTS: Components = {
  pre: Fence,
  a({ href, children }) {
    const term = /^#\/glossary\/(.+)/.exec(href ?? '')?.[1];
    return term ? <Term id={term}>{children}</Term> : <SafeLink href={href}>{children}</SafeLink>;
  },
};

export function LessonMarkdown({ children, className }: { children: string; className?: string }): ReactNode {
  return (
    <Markdown components={COMPONENTS} className={className}>
      {children}
    </Markdown>
  );
}

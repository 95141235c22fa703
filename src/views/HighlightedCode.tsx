import jsTokens, { type Token } from 'js-tokens';
import type { ReactNode } from 'react';

const KEYWORDS = new Set(
  'as async await break case catch class const continue default else export false for from function if import in interface let new null of return switch throw true try type typeof undefined while'.split(
    ' ',
  ),
);

function colourOf({ type, value }: Token): string | undefined {
  if (type.endsWith('Comment')) return 'text-muted';
  if (type === 'StringLiteral' || type.includes('Template')) return 'text-server';
  if (type === 'NumericLiteral') return 'text-model';
  return KEYWORDS.has(value) ? 'text-host' : undefined;
}

/** TypeScript or JSON in the editor's colours, for reading only. */
export function HighlightedCode({ code }: { code: string }): ReactNode {
  return (
    <code>
      {Array.from(jsTokens(code), (token, index) => {
        const colour = colourOf(token);
        return colour ? (
          <span key={index} className={colour}>
            {token.value}
          </span>
        ) : (
          token.value
        );
      })}
    </code>
  );
}

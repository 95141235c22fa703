import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { CopyButton } from '@/ui/CopyButton';
import { JsonTree } from '@/views/json/JsonTree';
import { LONGEST_MARKDOWN, Markdown } from '@/views/markdown/Markdown';
import { TextBlock } from './TextBlock';

function formatOf(text: string, mimeType = ''): 'markdown' | 'json' | undefined {
  if (mimeType.includes('markdown')) return text.length <= LONGEST_MARKDOWN ? 'markdown' : undefined;
  return /^\s*[[{]/.test(text) && /[\]}]$/.test(text.trimEnd()) ? 'json' : undefined;
}

/** Text that may be Markdown or JSON. It opens formatted only where its MIME type says that it is. */
export function FormattedText({ text, mimeType }: { text: string; mimeType?: string }): ReactNode {
  const words = useText().content;
  const format = formatOf(text, mimeType);
  const [formatted, setFormatted] = useState(/json|markdown/.test(mimeType ?? ''));
  if (!format) return <TextBlock text={text} />;
  return (
    <div className="flex items-start gap-2">
      <div className="min-w-0 flex-1">
        {!formatted && <TextBlock text={text} />}
        {formatted && (format === 'json' ? <JsonTree text={text} /> : <Markdown>{text}</Markdown>)}
      </div>
      <div className="-my-1 flex">
        <Button variant="quiet" size="small" onClick={() => setFormatted(!formatted)}>
          {formatted ? words.source : words[format]}
        </Button>
        <CopyButton label={words.copy} text={() => text} />
      </div>
    </div>
  );
}

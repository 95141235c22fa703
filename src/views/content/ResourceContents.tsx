import type { ReadResourceResult } from '@modelcontextprotocol/client';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/Badge';
import { Binary } from './Binary';
import { FormattedText } from './FormattedText';

/** One entry of what `resources/read` returns, or an embedded resource. */
export function ResourceContents({
  contents,
}: {
  contents: ReadResourceResult['contents'][number];
}): ReactNode {
  const { uri, mimeType } = contents;
  return (
    <div className="rounded-lg border bg-raised">
      <div className="flex items-center gap-2 border-b px-2.5 py-1.5">
        <span className="min-w-0 flex-1 truncate font-mono text-xs text-muted" title={uri}>
          {uri}
        </span>
        {mimeType && <Badge>{mimeType}</Badge>}
      </div>
      <div className="p-2.5">
        {'text' in contents ? (
          <FormattedText text={contents.text} mimeType={mimeType} />
        ) : (
          <Binary base64={contents.blob} mimeType={mimeType} name={uri.split('/').at(-1) || 'resource'} />
        )}
      </div>
    </div>
  );
}

import type { Annotations, ContentBlock } from '@modelcontextprotocol/client';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '@/state/language';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Binary } from './Binary';
import { FormattedText } from './FormattedText';
import { ResourceContents } from './ResourceContents';

interface BlockProps {
  block: ContentBlock;
  onOpenResource?: (uri: string) => void;
}

export default function RichBlock(props: BlockProps): ReactNode {
  return (
    <>
      <Body {...props} />
      <AnnotationBadges annotations={props.block.annotations} />
    </>
  );
}

function Body({ block, onOpenResource }: BlockProps): ReactNode {
  const words = useText().content;
  switch (block.type) {
    case 'text':
      return <FormattedText text={block.text} />;
    case 'image':
    case 'audio':
      return <Binary base64={block.data} mimeType={block.mimeType} name={block.type} />;
    case 'resource':
      return <ResourceContents contents={block.resource} />;
    case 'resource_link':
      return (
        <div className="flex items-center gap-2.5 rounded-lg border bg-raised px-2.5 py-2">
          <Link2 aria-hidden size={15} className="shrink-0 text-server" />
          <div className="min-w-0 flex-1 wrap-anywhere">
            <p className="font-medium">{block.title ?? block.name}</p>
            <p className="font-mono text-xs text-muted">{block.uri}</p>
            {block.description && <p className="text-xs text-muted">{block.description}</p>}
          </div>
          {onOpenResource && (
            <Button size="small" onClick={() => onOpenResource(block.uri)}>
              {words.read}
            </Button>
          )}
        </div>
      );
    default:
      return <FormattedText text={JSON.stringify(block, null, 2)} />;
  }
}

function AnnotationBadges({ annotations }: { annotations: Annotations | undefined }): ReactNode {
  if (!annotations) return null;
  return (
    <div className="mt-1.5 flex flex-wrap gap-1">
      {Object.entries(annotations).map(([name, value]) => (
        <Badge key={name} className="font-mono">
          {name}: {String(value)}
        </Badge>
      ))}
    </div>
  );
}

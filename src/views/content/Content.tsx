import type { ContentBlock } from '@modelcontextprotocol/client';
import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';
import { TextBlock } from './TextBlock';

const RichBlock = lazy(() => import('./RichBlock'));

const BLOCKS_AT_ONCE = 50;

interface ContentProps {
  blocks: readonly ContentBlock[];
  /** Makes resource links clickable. */
  onOpenResource?: (uri: string) => void;
}

function isPlain(block: ContentBlock): block is ContentBlock & { type: 'text' } {
  return block.type === 'text' && !block.annotations && !/^\s*[[{]/.test(block.text);
}

/** The content of a tool result or a prompt message. Plain text is drawn without loading anything. */
export function Content({ blocks, onOpenResource }: ContentProps): ReactNode {
  const words = useText().content;
  const [count, setCount] = useState(BLOCKS_AT_ONCE);
  return (
    <div className="min-w-0 space-y-2.5">
      {blocks.slice(0, count).map((block, index) => {
        const plain = block.type === 'text' && <TextBlock text={block.text} />;
        return (
          <div key={index}>
            {isPlain(block) ? (
              plain
            ) : (
              <Suspense fallback={plain}>
                <RichBlock block={block} onOpenResource={onOpenResource} />
              </Suspense>
            )}
          </div>
        );
      })}
      {blocks.length > count && (
        <Button size="small" onClick={() => setCount(count + BLOCKS_AT_ONCE)}>
          {words.moreBlocks(blocks.length - count)}
        </Button>
      )}
    </div>
  );
}

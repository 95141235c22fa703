import { Fragment, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';

interface Part {
  id: string;
  /** A CSS length or a percentage. Parts without one share the rest. */
  size?: string;
  minSize?: string;
  content: ReactNode;
}

interface SplitProps {
  direction: 'horizontal' | 'vertical';
  /** Names the handles for a screen reader. */
  label: string;
  parts: (Part | false | undefined)[];
}

/** Panes that the user can resize, by pointer or by keyboard. */
export function Split({ direction, label, parts }: SplitProps): ReactNode {
  const shown = parts.filter((part) => part !== false && part !== undefined);
  return (
    <Group orientation={direction} className="min-h-0 min-w-0 flex-1">
      {shown.map(({ id, size, minSize = '15%', content }, index) => (
        <Fragment key={id}>
          {index > 0 && (
            <Separator
              aria-label={label}
              className="min-h-px min-w-px shrink-0 bg-line outline-offset-0 transition-colors data-[separator=active]:bg-host data-[separator=hover]:bg-host"
            />
          )}
          <Panel
            id={id}
            defaultSize={size}
            minSize={minSize}
            className="flex h-full min-h-0 flex-col overflow-hidden!"
          >
            {content}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}

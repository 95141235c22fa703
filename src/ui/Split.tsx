// Written here because the library for it was 17 kB of the first load, and measured the page as it was first drawn.
import { clsx } from 'clsx';
import { Fragment, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';

interface Part {
  id: string;
  /** A CSS length or a percentage. The one part without it takes the rest. */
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

const KEY_STEPS: Record<string, number> = { ArrowLeft: -24, ArrowUp: -24, ArrowRight: 24, ArrowDown: 24 };

/** Panes that the user can resize, by pointer or by keyboard. */
export function Split({ direction, label, parts }: SplitProps): ReactNode {
  const shown = parts.filter((part) => part !== false && part !== undefined);
  const [percents, setPercents] = useState<Record<string, number>>({});
  const isRow = direction === 'horizontal';
  const [start, length, pointer] = isRow
    ? (['x', 'width', 'clientX'] as const)
    : (['y', 'height', 'clientY'] as const);
  const flexible = shown.findIndex(({ size }) => size === undefined);

  // A handle resizes the neighbour that lies away from the flexible part.
  const handleBefore = (index: number): ReactNode => {
    const sign = index <= flexible ? 1 : -1;
    const { id, size = '' } = shown[sign > 0 ? index - 1 : index] as Part;
    const move = (handle: Element, by: number): void => {
      const sizeOf = (element: Element | null): number => element?.getBoundingClientRect()[length] ?? 0;
      const now = sizeOf(sign > 0 ? handle.previousElementSibling : handle.nextElementSibling);
      setPercents({
        ...percents,
        [id]: Math.max(0, (100 * (now + sign * by)) / sizeOf(handle.parentElement)),
      });
    };
    const drag = (event: PointerEvent): void => {
      const handle = event.currentTarget;
      if (handle.hasPointerCapture(event.pointerId))
        move(handle, event[pointer] - handle.getBoundingClientRect()[start]);
    };
    return (
      <div
        role="separator"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a separator with a value is a control
        tabIndex={0}
        aria-label={label}
        aria-orientation={isRow ? 'vertical' : 'horizontal'}
        aria-valuenow={Math.round(percents[id] ?? (size.endsWith('%') ? Number.parseFloat(size) : 20))}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onKeyDown={(event: KeyboardEvent) =>
          event.key in KEY_STEPS && move(event.currentTarget, KEY_STEPS[event.key] ?? 0)
        }
        className={clsx(
          'relative z-10 flex-[0_0_1px] touch-none bg-line outline-offset-0 transition-colors select-none after:absolute hover:bg-host',
          isRow
            ? 'cursor-col-resize after:inset-y-0 after:-inset-x-1'
            : 'cursor-row-resize after:inset-x-0 after:-inset-y-1',
        )}
      />
    );
  };

  return (
    <div className={clsx('flex min-h-0 min-w-0 flex-1', !isRow && 'flex-col')}>
      {shown.map(({ id, size, minSize = '15%', content }, index) => (
        <Fragment key={id}>
          {index > 0 && handleBefore(index)}
          <div
            style={{
              flex: size ? `0 1 ${id in percents ? `${percents[id]}%` : size}` : '1 1 0',
              [isRow ? 'minWidth' : 'minHeight']: minSize,
            }}
            className="flex min-h-0 min-w-0 flex-col overflow-hidden"
          >
            {content}
          </div>
        </Fragment>
      ))}
    </div>
  );
}

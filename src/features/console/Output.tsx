import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Printed } from '@/state/host-runs';
import { useConsoleText } from './text';

const COLOURS = { stdout: undefined, stderr: 'text-warning', stdin: 'text-host' };
const NEAR_END_PX = 24;

/** Follows the end of the output, unless the reader has scrolled away from it. */
export function Output({ output, children }: { output: Printed[]; children: ReactNode }): ReactNode {
  const label = useConsoleText().output;
  const box = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  });
  return (
    <div
      ref={box}
      role="log"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        follows.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
      className="min-h-0 flex-1 space-y-2 overflow-y-auto px-3.5 py-2.5 -outline-offset-2"
    >
      <pre data-testid="host-output" className="font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap">
        {output.map(({ stream, text }, index) => (
          <span key={index} className={COLOURS[stream]}>
            {text}
          </span>
        ))}
      </pre>
      {children}
    </div>
  );
}

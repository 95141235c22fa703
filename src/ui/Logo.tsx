import type { ReactNode } from 'react';

/** A request and its reply, seen through a box. */
export function Logo({ size = 22 }: { size?: number }): ReactNode {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <rect x="1.5" y="1.5" width="21" height="21" rx="6" className="stroke-ink" />
      <path d="M7 9h10l-2.5-2.5" className="stroke-host" />
      <path d="M17 15H7l2.5 2.5" className="stroke-server" />
    </svg>
  );
}

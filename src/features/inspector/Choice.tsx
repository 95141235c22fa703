import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface ChoiceProps<Value extends string> {
  label: string;
  /** The text for choosing none of them. Without it, one is always chosen. */
  none?: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  className?: string;
}

/** A small select for a toolbar. Options go by position, since any text can be a name, the empty one too. */
export function Choice<Value extends string>({
  label,
  none,
  options,
  value,
  onChange,
  className,
}: ChoiceProps<Value>): ReactNode {
  return (
    <select
      aria-label={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={(event) => onChange(options[Number(event.target.value)]?.[0])}
      className={clsx(
        'field field-sizing-content min-h-7 max-w-52 min-w-0 truncate border-line px-1.5 py-0 text-xs',
        className,
      )}
    >
      {none !== undefined && <option value={-1}>{none}</option>}
      {options.map(([option, text], position) => (
        <option key={option} value={position}>
          {text}
        </option>
      ))}
    </select>
  );
}

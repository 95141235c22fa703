import type { FindingText } from '@/i18n/on-demand';

/** An error breaks a MUST, a warning a SHOULD; a hint is legal but hurts. */
export type Level = 'error' | 'warning' | 'hint';

export type RuleId = Extract<keyof FindingText, string>;

export type Path = readonly (string | number)[];

/** In one message. A list of 500 tools with the same fault needs no 500 findings. */
export const MOST_PER_RULE = 10;

export interface Finding {
  /** The entry that it is about. */
  readonly index: number;
  readonly rule: RuleId;
  readonly level: Level;
  /** The field within the message, which may be one that is missing. Empty for the whole message. */
  readonly path: Path;
  /** The page of the specification, for the message's era. */
  readonly spec: string;
  /** What the rule's text mentions. */
  readonly details: readonly unknown[];
}

export function explain(finding: Finding, text: FindingText): { reason: string; cure: string } {
  const write = text[finding.rule] as (...details: readonly unknown[]) => string[];
  const [reason = '', cure = ''] = write(...finding.details);
  return { reason, cure };
}

/** A path as code would write it: `result.tools[0].name`. */
export function formatPath(path: Path): string {
  return path
    .map((key, position) => {
      if (typeof key === 'number' || !/^[\w$]+$/.test(key)) return `[${JSON.stringify(key)}]`;
      return position === 0 ? key : `.${key}`;
    })
    .join('');
}

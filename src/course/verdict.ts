import type { Phrase } from '@/i18n/catalogue';
import type { TraceEvent } from '@/wire/events';
import type { Mismatch } from './pattern';

/** Why a goal is not met. */
export interface Failure {
  reason: Phrase;
  /** The entry of the learner's trace that is at fault. */
  entry?: number;
  /** Or the events of the check's own run that show it, the one at fault last. */
  evidence?: TraceEvent[];
  /** The code never answered. */
  stuck?: boolean;
}

const LONGEST_SHOWN = 160;

/** A value, short enough for a sentence. */
export function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? '';
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

/** Says what was expected and what came. */
export function describe({ path, rule, expected, actual }: Mismatch): Phrase {
  const place = path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    .join('')
    .replace(/^\.(body\.)?/, '');
  return ({ grading }) => {
    const wanted =
      rule === '$exists' ? grading.exists(expected === true) : grading.rules[rule](brief(expected));
    return grading.mismatch(place, wanted, actual === undefined ? undefined : brief(actual));
  };
}

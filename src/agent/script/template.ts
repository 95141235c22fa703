import { dig, isObject, tryParse } from '@/wire/json';
import { STRUCTURED_PREFIX } from '../convert/content';

/** The text blocks of each named result or value. */
export type Scope = Map<string, string[]>;

/** A placeholder that the results do not fill, as happens once a tool is edited to return something else. */
export class Unfilled extends Error {}

/** `{{name}}`, `{{name.path.0}}` or `{{name.path|default}}`. */
const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  $add: (a, b) => a + b,
  $subtract: (a, b) => a - b,
  $multiply: (a, b) => a * b,
};

export function resultText(texts: string[]): string {
  const prose = texts.filter((text) => !text.startsWith(STRUCTURED_PREFIX));
  return (prose.length > 0 ? prose : texts).join('\n');
}

function lookUp(placeholder: string, scope: Scope): unknown {
  const [reference = '', fallback] = placeholder.split('|');
  const [name = '', ...path] = reference.split('.');
  const texts = scope.get(name);
  if (texts && path.length === 0) return resultText(texts);
  for (const text of texts ?? []) {
    const value = dig(tryParse(text.replace(STRUCTURED_PREFIX, '')), ...path);
    if (value !== undefined && value !== '') return value;
  }
  if (fallback === undefined) throw new Unfilled(reference);
  return fallback;
}

export function fillText(template: string, scope: Scope): string {
  return template.replace(PLACEHOLDER, (_, placeholder: string) => {
    const value = lookUp(placeholder, scope);
    return typeof value === 'string' ? value : JSON.stringify(value);
  });
}

/** Fills every string in `template`. One that is a single placeholder takes the type of its value. */
export function fillData(template: unknown, scope: Scope): unknown {
  if (Array.isArray(template)) return template.map((item) => fillData(item, scope));
  if (isObject(template)) {
    const entries = Object.entries(template).map(([key, item]) => [key, fillData(item, scope)] as const);
    const [key = '', operands] = entries[0] ?? [];
    if (key === '$number') return toNumber(operands);
    if (!Object.hasOwn(ARITHMETIC, key)) return Object.fromEntries(entries);
    return [operands].flat().map(toNumber).reduce(ARITHMETIC[key]!);
  }
  if (typeof template !== 'string') return template;
  const isWhole = template.match(PLACEHOLDER)?.[0] === template;
  return isWhole ? lookUp(template.slice(2, -2), scope) : fillText(template, scope);
}

/** A prompt's arguments are text, such as "3000", "$3,000" or "2 people". */
function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  const digits = /^\D{0,4}?(-?\d+(?:\.\d+)?)(?: \D*|美元|人)?$/.exec(
    String(value)
      .trim()
      .replace(/,(?=\d{3})/g, ''),
  )?.[1];
  if (digits === undefined) throw new Unfilled(String(value));
  return Number(digits);
}

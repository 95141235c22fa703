import type { JsonObject } from '@/wire/json';

/** What the user has entered for one value, kept as typed. Undefined leaves the value out. */
export type Draft =
  | undefined
  | { value: unknown }
  | { text: string }
  | { json: string }
  | { fields: Record<string, Draft>; others: [string, Draft][] }
  | { items: Draft[] }
  | { variant: number; of: Draft };

/** What is entered in a schema form. `{}` is an empty form. */
export interface FormState {
  draft?: Draft;
  asJson?: boolean;
  /** The raw text, as typed. It is dropped when a field is edited. */
  json?: string;
}

export function formOf(value: JsonObject): FormState {
  return { draft: { value } };
}

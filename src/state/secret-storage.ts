/** Keys and tokens are not on a shelf, so that no backup or export can include them. */
import type * as z from 'zod';
import { dig, tryParse } from '@/wire/json';
import { notify } from './notices';

const FORMAT_VERSION = 1;
const PREFIX = 'mcp-glassbox.key.';

export function readSecret<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    const saved = tryParse(
      sessionStorage.getItem(PREFIX + name) ?? localStorage.getItem(PREFIX + name) ?? '',
    );
    return dig(saved, 'version') === FORMAT_VERSION
      ? schema.safeParse(dig(saved, 'account')).data
      : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value for this tab, or for good if `remember`. With none, forgets it everywhere. */
export function keepSecret(name: string, account: unknown, remember = false): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.removeItem(PREFIX + name);
    if (account === undefined) return;
    (remember ? localStorage : sessionStorage).setItem(
      PREFIX + name,
      JSON.stringify({ version: FORMAT_VERSION, account }),
    );
  } catch {
    if (account !== undefined)
      notify({ id: 'cannot-save', tone: 'warning', message: (text) => text.common.storage['cannot-save'] });
  }
}

export function secretNames(start: string): string[] {
  try {
    const keys = new Set([sessionStorage, localStorage].flatMap(Object.keys));
    return [...keys].filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Tells of another tab's change, by name. No name means that everything was erased. */
export function onSecretChange(listener: (name: string | undefined) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener(key?.slice(PREFIX.length));
  });
}

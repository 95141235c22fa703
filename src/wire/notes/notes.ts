import type { NoteText } from '@/i18n/on-demand';
import type { Entry } from '../entry';
import type { Era } from '../events';
import type { Path } from '../findings/finding';
import { dig } from '../json';
import type { Child, Kind, Structure } from './kind';
import { MCP_STRUCTURE, paramsKind, resultKind, resultMethod } from './mcp-kinds';
import { isMethod, METHODS } from './methods';
import { MODEL_STRUCTURE, modelRoot } from './model-kinds';
import { specUrl, type SpecPage } from './spec';

export interface Note {
  text: string;
  /** The page that defines the field. */
  url: string;
}

export interface Subject {
  entry: Entry;
  /** The parsed message. */
  body: unknown;
  era?: Era;
}

const STRUCTURE: Structure = { ...MCP_STRUCTURE, ...MODEL_STRUCTURE };

/** The note for a field of an MCP message or of a model's request or reply. Free-form data has none. */
export function fieldNote(text: NoteText, { entry, body, era }: Subject, path: Path): Note | undefined {
  const { event } = entry;
  if (event.kind !== 'mcp' && event.kind !== 'model') return undefined;
  const model = event.kind === 'model' ? modelRoot(event) : undefined;
  let child: Child =
    model?.kind ?? ((message) => [dig(message, 'method') === undefined ? 'reply' : 'call', 'envelope']);
  let value = body;
  let page: SpecPage = 'basic';
  let note: string | undefined;

  for (const key of path) {
    const parent = value;
    value = dig(parent, key);
    note = undefined;
    // The items of a list are of the list's kind.
    if (typeof key === 'number') continue;
    const kind: Kind = typeof child === 'function' ? child(parent) : child;
    const found = lookUp(text, kind, key, value);
    if (!found) return undefined;
    note = found.note;
    page = STRUCTURE[found.group]?.page ?? page;
    child =
      kind.map((group) => dig(STRUCTURE[group]?.fields, found.field) as Child | undefined).find(Boolean) ??
      [];

    // What `params` and `result` hold depends on the method.
    const own = dig(parent, 'method');
    if (found.group === 'call' && key !== 'id' && typeof own === 'string') {
      if (key === 'params') child = paramsKind(own);
      if (isMethod(own)) page = METHODS[own].page;
      if (isMethod(own) && key === 'method') note = text.methods[own];
    } else if (found.group === 'reply' && key === 'result') {
      const answered = resultMethod(entry.method, value);
      child = resultKind(answered, value);
      if (isMethod(answered)) page = METHODS[answered].page;
    }
  }
  return note === undefined ? undefined : { text: note, url: model?.url ?? specUrl(page, era) };
}

function lookUp(
  text: NoteText,
  kind: Kind,
  key: string,
  value: unknown,
): { group: Kind[number]; field: string; note: string } | undefined {
  const isShort = typeof value !== 'object' && (typeof value !== 'string' || value.length < 40);
  for (const group of kind) {
    const general = dig(text[group], key) ?? dig(text[group], '*');
    if (typeof general !== 'string') continue;
    const particular = isShort ? dig(text[group], `${key}=${value as string}`) : undefined;
    return {
      group,
      field: '*' in text[group] ? '*' : key,
      note: typeof particular === 'string' ? particular : general,
    };
  }
  return undefined;
}

const LEGACY_HEADERS = new Set(['mcp-session-id', 'last-event-id']);
const MODERN_HEADERS = new Set(['mcp-method', 'mcp-name', 'mcp-param-']);
const AUTHORIZATION_HEADERS = new Set(['authorization', 'www-authenticate']);

export function headerNote(text: NoteText, name: string, era?: Era): Note | undefined {
  const key = name.toLowerCase().replace(/^(mcp-param-).*/, '$1');
  const note = dig(text.headers, key);
  if (typeof note !== 'string') return undefined;
  const definedIn = LEGACY_HEADERS.has(key) ? 'legacy' : MODERN_HEADERS.has(key) ? 'modern' : era;
  return { text: note, url: specUrl(AUTHORIZATION_HEADERS.has(key) ? 'authorization' : 'http', definedIn) };
}

import type { NoteText } from '@/i18n/protocol';
import type { Entry } from '../entry';
import type { Era } from '../events';
import type { Path } from '../findings/finding';
import { dig } from '../json';
import { specUrl } from './spec';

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

/** The note for a field of an MCP message or of a model's request or reply. Free-form data has none. */
export function fieldNote(text: NoteText, { entry, era }: Subject, path: Path): Note | undefined {
  const note = entry.event.kind === 'mcp' ? dig(text.message, ...path) : undefined;
  return typeof note === 'string' ? { text: note, url: specUrl('basic', era) } : undefined;
}

export function headerNote(text: NoteText, name: string, era?: Era): Note | undefined {
  const note = dig(text.headers, name.toLowerCase());
  return typeof note === 'string' ? { text: note, url: specUrl('http', era) } : undefined;
}

import type { NoteText } from '@/i18n/on-demand';
import type { SpecPage } from './spec';

/** A group of notes in the catalogue, for the fields of one kind of object. */
type Group = keyof NoteText;

/** What an object is: the groups whose fields it has, the first taking precedence. */
export type Kind = readonly Group[];

/** The kind of a field's value, or of its items. A function looks at the value, to tell a union's branches apart. */
export type Child = Kind | ((value: unknown) => Kind);

/** How groups nest. One with no page of its own takes its parent's. */
export type Structure = Partial<Record<Group, { page?: SpecPage; fields?: Record<string, Child> }>>;

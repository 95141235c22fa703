import { createContext, use } from 'react';
import type * as z from 'zod';
import type { Localized } from '@/i18n/catalogue';
import type { Era } from '@/wire/events';
import { Trace } from '@/wire/trace';
import type { Project } from '@/workspace/project';
import { isSaving, onStorageTrouble, Shelf, type ShelfOptions } from '@/workspace/shelf';
import { notify } from './notices';

/** A project that a lab comes with. Its source loads on first use, and Reset returns to it. */
export interface Original extends Pick<Project, 'id' | 'name' | 'kind'> {
  summary?: Localized;
  load: () => Promise<Project>;
}

export interface LabOptions {
  /** The name that its work is saved under. Without one, nothing outlives the page. */
  savedAs?: string;
  originals: Original[];
  /** The ids of the servers that run from the start. The first is selected. */
  autostart: string[];
  era: Era;
  /** Never asks for a key and never uses a saved one: for an embedded view, or a screen that others watch. */
  keyless?: boolean;
}

/** One set of servers and the trace of what they say. The playground has one, and so does each lesson. */
export interface Lab extends LabOptions {
  trace: Trace;
  /** Aborted when the lab closes: whatever runs in it stops then. */
  closed: AbortSignal;
  close: () => void;
}

export function createLab(options: LabOptions): Lab {
  const life = new AbortController();
  return { ...options, trace: new Trace(), closed: life.signal, close: () => life.abort() };
}

/** Gives each lab its own instance of something, made on first use. A concern costs nothing until then. */
export function perLab<Part>(create: (lab: Lab) => Part): (lab: Lab) => Part {
  const parts = new WeakMap<Lab, Part>();
  return (lab) => {
    if (!parts.has(lab)) parts.set(lab, create(lab));
    return parts.get(lab) as Part;
  };
}

/** Where a lab saves one kind of value, if it saves at all. */
export function shelfOf<Value>(
  lab: Lab,
  kind: string,
  schema: z.ZodType<Value>,
  options?: ShelfOptions<Value>,
): Shelf<Value> | undefined {
  if (lab.savedAs === undefined) return undefined;
  const shelf = new Shelf(`${lab.savedAs}/${kind}`, schema, options);
  lab.closed.addEventListener('abort', () => shelf.close());
  return shelf;
}

onStorageTrouble((trouble) =>
  notify({ id: trouble, tone: 'warning', message: (text) => text.common.storage[trouble] }),
);

// Leaving the page aborts a save that is under way, so the browser asks first.
globalThis.onbeforeunload = (event) => {
  if (isSaving()) event.preventDefault();
};

export const LabContext = createContext<Lab | undefined>(undefined);

export function useLab(): Lab {
  const lab = use(LabContext);
  if (!lab) throw new Error('A pane was rendered outside a lab');
  return lab;
}

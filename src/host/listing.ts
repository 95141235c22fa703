import type { Prompt, Resource, ResourceTemplateType, Tool } from '@modelcontextprotocol/client';
import type { Phrase } from '@/i18n/catalogue';

export type ListName = 'tools' | 'resources' | 'templates' | 'prompts';

/** How long a result may be reused, and by whom. Servers say this from 2026-07-28. */
export interface CacheHint {
  ttlMs?: number;
  cacheScope?: string;
}

/** How the reading of one list went. */
export interface ListRead extends CacheHint {
  pages: number;
  /** Why the list is incomplete. */
  trouble?: Phrase;
}

/** What a server offers. */
export interface Listing {
  tools: Tool[];
  resources: Resource[];
  templates: ResourceTemplateType[];
  prompts: Prompt[];
  reads?: Partial<Record<ListName, ListRead>>;
}

export const EMPTY_LISTING: Listing = { tools: [], resources: [], templates: [], prompts: [] };

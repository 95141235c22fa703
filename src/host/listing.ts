import type { Prompt, Resource, ResourceTemplateType, Tool } from '@modelcontextprotocol/client';

/** What a server offers. */
export interface Listing {
  tools: Tool[];
  resources: Resource[];
  templates: ResourceTemplateType[];
  prompts: Prompt[];
}

export const EMPTY_LISTING: Listing = { tools: [], resources: [], templates: [], prompts: [] };

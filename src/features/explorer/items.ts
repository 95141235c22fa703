import type { Listing } from '@/host/listing';
import type { Item } from '@/state/focus';

export interface ListedItem extends Item {
  label: string;
  description?: string;
}

export const KINDS: Item['kind'][] = ['tool', 'resource', 'template', 'prompt'];

export function itemsOf({ tools, resources, templates, prompts }: Listing): ListedItem[] {
  const item = (
    kind: Item['kind'],
    name: string,
    { name: label, description }: Pick<ListedItem, 'name' | 'description'>,
  ): ListedItem => ({ kind, name, label, description });
  return [
    ...tools.map((tool) => item('tool', tool.name, tool)),
    ...resources.map((resource) => item('resource', resource.uri, resource)),
    ...templates.map((template) => item('template', template.uriTemplate, template)),
    ...prompts.map((prompt) => item('prompt', prompt.name, prompt)),
  ];
}

export function matching(items: ListedItem[], query: string): ListedItem[] {
  const wanted = query.trim().toLowerCase();
  return items.filter(({ name, label, description = '' }) =>
    `${name}\n${label}\n${description}`.toLowerCase().includes(wanted),
  );
}

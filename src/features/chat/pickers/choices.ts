import { UriTemplate, type CompleteRequest, type PromptArgument } from '@modelcontextprotocol/client';
import type { Attachment, Question } from '@/agent/conversation';
import type { RunningServer } from '@/state/chat-tools';

/** A prompt, a resource or a resource template, as a line of the picker. */
export interface Choice {
  server: RunningServer;
  name: string;
  description?: string;
  /** What must be filled in first. */
  fields: PromptArgument[];
  ref: CompleteRequest['params']['ref'];
  /** The change that it makes to the question. */
  apply: (values: Record<string, string>) => Partial<Question>;
}

export function promptChoices(server: RunningServer): Choice[] {
  return server.listing.prompts.map(({ name, description, arguments: fields = [] }) => ({
    server,
    name,
    description,
    fields,
    ref: { type: 'ref/prompt', name },
    apply: (values) => ({ prompt: { serverId: server.id, name, arguments: values } }),
  }));
}

function parseTemplate(text: string): UriTemplate | undefined {
  try {
    return new UriTemplate(text);
  } catch {
    return undefined;
  }
}

export function resourceChoices(server: RunningServer, attached: Attachment[]): Choice[] {
  const choice = (uri: string, description: string, template?: UriTemplate): Choice => ({
    server,
    name: uri,
    description,
    fields: [...new Set(template?.variableNames)].map((name) => ({
      name,
      required: !uri.match(/\{[?&][^}]*/g)?.some((query) => query.slice(2).split(',').includes(name)),
    })),
    ref: { type: 'ref/resource', uri },
    apply(values) {
      const added = { serverId: server.id, uri: template?.expand(values) ?? uri };
      const others = attached.filter((other) => other.serverId !== added.serverId || other.uri !== added.uri);
      return { attachments: [...others, added] };
    },
  });
  const { resources, templates } = server.listing;
  return [
    ...resources.map(({ uri, name, title, description }) => choice(uri, title ?? description ?? name)),
    ...templates.map(({ uriTemplate, name, title, description }) =>
      choice(uriTemplate, title ?? description ?? name, parseTemplate(uriTemplate)),
    ),
  ];
}

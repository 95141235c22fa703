import { PROTOCOL_VERSIONS, type Era } from '../events';

/** Pages of the specification: one path for both eras, or the modern and then the legacy one. */
const PAGES = {
  basic: 'basic',
  lifecycle: ['basic/versioning', 'basic/lifecycle'],
  discover: ['server/discover', 'basic/lifecycle'],
  stdio: ['basic/transports/stdio', 'basic/transports#stdio'],
  http: ['basic/transports/streamable-http', 'basic/transports#streamable-http'],
  authorization: 'basic/authorization',
  progress: ['basic/patterns/progress', 'basic/utilities/progress'],
  cancellation: ['basic/patterns/cancellation', 'basic/utilities/cancellation'],
  roundTrips: ['basic/patterns/mrtr', undefined],
  subscriptions: ['basic/patterns/subscriptions', undefined],
  caching: ['server/utilities/caching', undefined],
  ping: [undefined, 'basic/utilities/ping'],
  tasks: [undefined, 'basic/utilities/tasks'],
  tools: 'server/tools',
  resources: 'server/resources',
  prompts: 'server/prompts',
  completion: 'server/utilities/completion',
  logging: 'server/utilities/logging',
  pagination: 'server/utilities/pagination',
  elicitation: 'client/elicitation',
  sampling: 'client/sampling',
  roots: 'client/roots',
  schema: 'schema',
} as const;

export type SpecPage = keyof typeof PAGES;

/** A page that only the other era has is linked there. */
export function specUrl(page: SpecPage, era: Era = 'modern'): string {
  const paths = PAGES[page];
  const path = typeof paths === 'string' ? paths : paths[era === 'modern' ? 0 : 1];
  if (path === undefined) return specUrl(page, era === 'modern' ? 'legacy' : 'modern');
  return `https://modelcontextprotocol.io/specification/${PROTOCOL_VERSIONS[era]}/${path}`;
}

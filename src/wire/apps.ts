import { dig, textAt } from './json';

/** What a client declares to say that it can show MCP Apps. */
export const APP_TYPE = 'text/html;profile=mcp-app';
export const APPS_EXTENSION = { 'io.modelcontextprotocol/ui': { mimeTypes: [APP_TYPE] } };

/** The resource that holds a tool's page, or an empty text. */
export function appUriOf(tool: object): string {
  return textAt(tool, '_meta', 'ui', 'resourceUri') || textAt(tool, '_meta', 'ui/resourceUri');
}

/** A tool can be meant for the model alone, or for the server's apps alone. */
export function isVisibleTo(party: 'model' | 'app', tool: object): boolean {
  const visibility = dig(tool, '_meta', 'ui', 'visibility');
  return !Array.isArray(visibility) || visibility.includes(party);
}

import type { JsonObject } from '@/wire/json';
import type { Manifest } from '../manifest';

export const HTTP_ADDRESS = 'http://127.0.0.1:3000/mcp';

/** By path. A page cannot know where a zip will be unpacked, so `npm install` fills in the real paths. */
export function hostConfigsFor({ key, transport }: Manifest): Record<string, JsonObject> {
  const server =
    transport === 'http'
      ? { url: HTTP_ADDRESS }
      : { command: '/absolute/path/to/node', args: [`/absolute/path/to/${key}/glassbox/start.mjs`] };
  const typed = { [key]: { type: transport, ...server } };
  return {
    // Claude Desktop's file can only start a program.
    ...(transport === 'stdio' && { 'claude_desktop_config.json': { mcpServers: { [key]: server } } }),
    '.mcp.json': { mcpServers: typed },
    '.vscode/mcp.json': { servers: typed },
    '.cursor/mcp.json': { mcpServers: { [key]: server } },
  };
}

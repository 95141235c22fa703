// Writes this computer's absolute paths into the host configurations in this folder.
// A desktop application does not get the PATH of your shell, so "npx" or "node" alone may not start.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { key } = JSON.parse(readFileSync(here('project.json'), 'utf8'));

for (const file of ['claude_desktop_config.json', '.mcp.json', '.vscode/mcp.json', '.cursor/mcp.json']) {
  const path = here(`../${file}`);
  if (!existsSync(path)) continue;
  try {
    const config = JSON.parse(readFileSync(path, 'utf8'));
    const server = (config.mcpServers ?? config.servers)?.[key];
    if (!server?.command) continue;
    server.command = process.execPath;
    server.args = [here('start.mjs'), ...(server.args ?? []).slice(1)];
    writeFileSync(path, `${JSON.stringify(config, null, 2)}\n`);
    console.log(`Updated ${file}`);
  } catch (error) {
    console.error(`Left ${file} as it is: ${error.message}`);
  }
}

/** What the README of an exported project describes. */
export interface ExportFacts {
  name: string;
  kind: 'server' | 'host';
  transport: 'stdio' | 'http';
  entry: string;
  env: string[];
  address: string;
}

const commands = ({ kind, transport, address }: ExportFacts): string => {
  const overStdio = 'waits for a client on stdin, so it seems to hang';
  const start = kind === 'host' ? 'runs the program' : transport === 'http' ? `serves ${address}` : overStdio;
  return `You need Node 20.19 or later.

\`\`\`sh
npm install
npm test
npm run typecheck
npm start
\`\`\`

\`npm start\` ${start}. The program always runs in this folder, so files that it writes end up here.`;
};

const variables = ({ env }: ExportFacts): string => `## Environment variables

The export holds no values. Copy \`.env.example\` to \`.env\`, and fill in and uncomment what you need before you start
or test: ${env.map((name) => `\`${name}\``).join(', ')}.`;

const DESKTOP = `| Claude Desktop | Settings → Developer → Edit Config. Add the entry from \`claude_desktop_config.json\`, then quit and reopen the app. |\n`;

const STDIO_NOTE = `A desktop application does not get your shell's PATH, so \`npm install\` writes the absolute paths of Node and of this
folder into these files. Run \`npm run configure\` after you move the folder or change Node.`;

const HTTP_NOTE = `Keep \`npm start\` running: a host connects to this server and does not start it. It listens on this computer only, and
asks for no sign-in. Set \`PORT\` for another port. Claude Desktop's configuration file starts stdio servers only; for that,
pass the same factory to \`serveStdio\`.`;

const hosts = ({ transport }: ExportFacts): string => `## Use it in a host

${transport === 'http' ? HTTP_NOTE : STDIO_NOTE}

| Host | What to do |
| --- | --- |
${transport === 'http' ? '' : DESKTOP}| Claude Code | Run \`claude\` in this folder, and approve the server in \`.mcp.json\`. |
| VS Code | Open this folder, and start the server in \`.vscode/mcp.json\`. |
| Cursor | Open this folder, and enable the server in \`.cursor/mcp.json\`. |`;

export const exportReadme = (facts: ExportFacts): string =>
  [
    `# ${facts.name}`,
    `An MCP ${facts.kind}, exported from MCP Glassbox. It starts in \`${facts.entry}\`; \`glassbox/\` holds the launcher and a test.
To go on working in MCP Glassbox, open this folder there.`,
    commands(facts),
    facts.env.length > 0 && variables(facts),
    facts.kind === 'server' && hosts(facts),
  ]
    .filter(Boolean)
    .join('\n\n') + '\n';

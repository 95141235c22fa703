import type { ExportFacts } from '../en/export-readme';

const commands = ({ kind, transport, address }: ExportFacts): string => {
  const overStdio = '会在 stdin 上等待客户端，所以看起来像卡住了';
  const start =
    kind === 'host' ? '会运行程序' : transport === 'http' ? `会在 ${address} 上提供服务` : overStdio;
  return `需要 Node 20.19 或更高版本。

\`\`\`sh
npm install
npm test
npm run typecheck
npm start
\`\`\`

\`npm start\` ${start}。程序始终以本目录为工作目录，它写入的文件也都在这里。`;
};

const variables = ({ env }: ExportFacts): string => `## 环境变量

导出内容不含变量的值。启动或测试之前，请把 \`.env.example\` 复制为 \`.env\`，填写所需的变量并取消注释：${env.map((name) => `\`${name}\``).join('、')}。`;

const DESKTOP = `| Claude Desktop | 打开 Settings → Developer → Edit Config，加入 \`claude_desktop_config.json\` 中的条目，然后退出并重新打开应用。 |\n`;

const STDIO_NOTE = `桌面应用拿不到 shell 的 PATH，所以 \`npm install\` 会把 Node 和本目录的绝对路径写入下列文件。移动目录或更换 Node 之后，请运行 \`npm run configure\`。`;

const HTTP_NOTE = `请保持 \`npm start\` 运行：宿主只会连接这个服务器，不会启动它。它只监听本机，且不要求登录。设置 \`PORT\` 可以更换端口。Claude Desktop 的配置文件只能启动 stdio 服务器；如有需要，把同一个工厂函数传给 \`serveStdio\` 即可。`;

const hosts = ({ transport }: ExportFacts): string => `## 在宿主中使用

${transport === 'http' ? HTTP_NOTE : STDIO_NOTE}

| 宿主 | 操作 |
| --- | --- |
${transport === 'http' ? '' : DESKTOP}| Claude Code | 在本目录运行 \`claude\`，并批准 \`.mcp.json\` 中的服务器。 |
| VS Code | 打开本目录，启动 \`.vscode/mcp.json\` 中的服务器。 |
| Cursor | 打开本目录，启用 \`.cursor/mcp.json\` 中的服务器。 |`;

export const exportReadme = (facts: ExportFacts): string =>
  [
    `# ${facts.name}`,
    `从 MCP Glassbox 导出的 MCP ${facts.kind === 'host' ? '宿主程序' : '服务器'}。入口是 \`${facts.entry}\`，\`glassbox/\` 目录中是启动脚本和测试。在 MCP Glassbox 中打开本目录，即可继续编辑。`,
    commands(facts),
    facts.env.length > 0 && variables(facts),
    facts.kind === 'server' && hosts(facts),
  ]
    .filter(Boolean)
    .join('\n\n') + '\n';

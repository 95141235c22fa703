#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { version } from '../../package.json';
import { EXIT, Failure } from './failure';
import { collect, parsePort, targetsOf, type Options } from './options';
import { EVERY_ADDRESS, serve } from './serve';
import { tap } from './tap';
import { programTarget } from './target';
import { text } from './text';

/** Fixed, because the browser files saved work under the address. */
const DEFAULT_PORT = 6280;

const EXAMPLES = `
  mcp-glassbox
  mcp-glassbox --watch -- python server.py
  mcp-glassbox --config .vscode/mcp.json
  mcp-glassbox --relay https://example.com/mcp
  mcp-glassbox tap --out trace.jsonl -- node server.js`;

// Options end at the first word of the command, so `--` may be left out: PowerShell swallows it.
const program = new Command('mcp-glassbox')
  .description(text.help.about)
  .usage('[options] [-- command [args...]]')
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage))
  .enablePositionalOptions()
  .passThroughOptions()
  .argument('[command...]', text.help.command)
  .option('-p, --port <number>', text.help.port, parsePort, DEFAULT_PORT)
  .option('--host [address]', text.help.host)
  .option('--no-open', text.help.noOpen)
  .option('--config <file>', text.help.config, collect)
  .option('--watch', text.help.watch)
  .option('--relay <url>', text.help.relay, collect)
  .option('--header <line>', text.help.header, collect)
  .addHelpText('after', `\n${text.help.examples}${EXAMPLES}`)
  .action((command: string[], options: Options) =>
    serve({
      site: fileURLToPath(new URL('../dist', import.meta.url)),
      port: options.port,
      host: options.host === true ? EVERY_ADDRESS : options.host,
      open: options.open,
      watch: options.watch ?? false,
      targets: targetsOf(command, options),
    }),
  );

program
  .command('tap')
  .description(text.help.tap)
  .usage('--out <file> -- command [args...]')
  .version(version)
  .passThroughOptions()
  .argument('<command...>', text.help.command)
  .requiredOption('-o, --out <file>', text.help.out)
  .option('--name <name>', text.help.name)
  .action(async (command: string[], { out, name }: { out: string; name?: string }) => {
    const target = programTarget(command);
    process.exitCode = await tap({ ...target, name: name ?? target.name }, out);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`mcp-glassbox: ${error.message}`);
  process.exit(error.exitCode);
}

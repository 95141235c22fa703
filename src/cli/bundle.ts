import { chmod } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import type { Plugin } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Bundles the command with its libraries, so that the package has no dependencies to install. */
export async function bundleCommand(file = fromRoot('dist-cli/mcp-glassbox.mjs')): Promise<void> {
  await build({
    input: fromRoot('src/cli/main.ts'),
    platform: 'node',
    resolve: { alias: { '@': fromRoot('src') }, mainFields: ['module', 'main'] },
    // Optional native speed-ups of `ws`.
    external: ['bufferutil', 'utf-8-validate'],
    output: { file, format: 'esm', codeSplitting: false },
  });
  await chmod(file, 0o755);
}

export function commandPlugin(): Plugin {
  return { name: 'command', apply: 'build', writeBundle: () => bundleCommand() };
}

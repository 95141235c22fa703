// Starts the program the same way from any folder, since a host starts it from a folder of its own.
import { existsSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (existsSync('.env')) process.loadEnvFile('.env');

// From here on, Node can load TypeScript.
await import('tsx');

const { entry, args, transport } = JSON.parse(readFileSync('glassbox/project.json', 'utf8'));
process.argv = [process.execPath, resolve(entry), ...args, ...process.argv.slice(2)];

if (transport === 'http') await import('./serve-http.mjs');
else Module.runMain();

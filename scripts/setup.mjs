// Brings a checkout to where it can run. It uses nothing but Node, since nothing may be installed yet.
//   install   install the dependencies, if any is missing
//   build     that, and build, if the source is newer than the build
//   prepare   npm's hook: `build` when a package is being made, and nothing on a plain `npm install`
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const SOURCES = ['src', 'public', 'index.html', 'vite.config.ts', 'package.json', 'package-lock.json'];
const PRODUCTS = ['dist/index.html', 'dist-cli/mcp-glassbox.mjs'];

const readJson = (path) => (existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path))) : {});

function npm(command) {
  // npm hands its flags down as variables. Those of `npm install -g` would send this install elsewhere.
  const inherited = /^npm_config_(global|location|prefix|local_prefix|omit|production|dry_run|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  // Output goes to stderr, because scripts read the file name that `npm pack` prints.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  const locked = readJson('package-lock.json').packages ?? {};
  const isInstalled = (name) => {
    const { version } = readJson(`node_modules/${name}/package.json`);
    return version !== undefined && version === (locked[`node_modules/${name}`]?.version ?? version);
  };
  if (Object.keys(readJson('package.json').devDependencies).every(isInstalled)) return;
  npm('install --include=dev --ignore-scripts --no-audit --no-fund');
}

function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

function build() {
  install();
  const changes = (paths) => paths.map((path) => lastChange(join(root, path)));
  if (Math.min(...changes(PRODUCTS)) <= Math.max(...changes(SOURCES))) npm('run build');
}

// For `npm install -g <git url>`, npm runs a second, global install inside a temporary clone. That leaves a
// link to the clone where the package belongs, so the package would be deleted along with the clone.
function unlinkClone() {
  const prefix = process.env.npm_config_global_prefix ?? '';
  const home = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'mcp-glassbox');
  if (!basename(root).startsWith('git-clone') || !existsSync(home) || realpathSync(home) !== root) return;
  unlinkSync(home);
  mkdirSync(home);
}

function prepare() {
  const { npm_command: command, npm_config_local_prefix: project, npm_config_global: global } = process.env;
  if (global === 'true') unlinkClone();
  else if (['install', 'ci'].includes(command) && project === root) return;
  build();
}

({ install, build, prepare })[process.argv[2]]();

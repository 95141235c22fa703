import { strToU8, zipSync } from 'fflate';
import type { Language } from '@/i18n/catalogue';
import { exportReadme as englishReadme } from '@/i18n/en/export-readme';
import { exportReadme as chineseReadme } from '@/i18n/zh/export-readme';
import { MANIFEST_PATH, MANIFEST_VERSION, type Manifest } from '../manifest';
import { mentions, outlinesOf, STDIO_NAMES } from '../outline';
import { insidePath } from '../paths';
import type { Project } from '../project';
import { isEnvFile, withoutSecrets } from '../secrets';
import { HTTP_ADDRESS, hostConfigsFor } from './host-configs';
import { packageJsonFor } from './package-json';
import configure from './scaffold/configure.mjs?raw';
import hostTest from './scaffold/host.test.mjs?raw';
import serveHttp from './scaffold/serve-http.mjs?raw';
import serverTest from './scaffold/server.test.mjs?raw';
import start from './scaffold/start.mjs?raw';

interface ExportOptions {
  /** Of the README. */
  language: Language;
  /** The files that the program has written, if they are to go along. */
  disk?: Record<string, Uint8Array>;
}

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'Preserve',
    moduleResolution: 'Bundler',
    moduleDetection: 'force',
    strict: true,
    allowJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    types: ['node'],
  },
  exclude: ['node_modules', 'glassbox'],
};

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function keyOf(name: string): string {
  return name.replace(/[^a-z\d_]+/gi, '-').replace(/^[-_]+|-+$/g, '') || 'mcp-server';
}

function scaffoldFor(manifest: Manifest): Record<string, string> {
  const configs = manifest.kind === 'server' ? Object.entries(hostConfigsFor(manifest)) : [];
  return {
    'tsconfig.json': asJson(TSCONFIG),
    '.gitignore': 'node_modules\n.env\n',
    'glassbox/start.mjs': start,
    ...(manifest.kind === 'host' && { 'glassbox/host.test.mjs': hostTest }),
    ...(manifest.kind === 'server' && {
      'glassbox/server.test.mjs': serverTest,
      'glassbox/configure.mjs': configure,
    }),
    ...(manifest.transport === 'http' && { 'glassbox/serve-http.mjs': serveHttp }),
    ...(manifest.env.length > 0 && { '.env.example': manifest.env.map((name) => `# ${name}=\n`).join('') }),
    ...Object.fromEntries(configs.map(([path, config]) => [path, asJson(config)])),
  };
}

/** A zip of one folder that installs, runs and tests under Node. The project's own files go in unchanged. */
export function exportProject(original: Project, { language, disk = {} }: ExportOptions): File {
  const { name, kind, entry, args = [], env, files } = withoutSecrets(original);
  const outlines = outlinesOf(files);
  const isHttp =
    kind === 'server' &&
    mentions(outlines.values(), 'createMcpHandler') &&
    !mentions(outlines.values(), ...STDIO_NAMES);
  const data = Object.entries(disk).filter(([path]) => !isEnvFile(path) && !Object.hasOwn(files, path));
  const manifest: Manifest = {
    version: MANIFEST_VERSION,
    name,
    key: keyOf(name),
    kind,
    transport: isHttp ? 'http' : 'stdio',
    entry,
    args,
    env: Object.keys(kind === 'host' ? { ANTHROPIC_API_KEY: '', ...env } : env),
    data: data.map(([path]) => path),
    generated: [],
  };

  const readme = language === 'zh' ? chineseReadme : englishReadme;
  const hasReadme = Object.keys(files).some((path) => path.toLowerCase() === 'readme.md');
  const added = {
    ...scaffoldFor(manifest),
    [hasReadme ? 'glassbox/README.md' : 'README.md']: readme({ ...manifest, address: HTTP_ADDRESS }),
  };
  const rewritten = { 'package.json': asJson(packageJsonFor(manifest, outlines, files['package.json'])) };
  manifest.generated = Object.keys({ ...added, ...rewritten, [MANIFEST_PATH]: '' }).filter(
    (path) => !Object.hasOwn(files, path),
  );

  const texts = Object.entries({ ...added, ...files, ...rewritten, [MANIFEST_PATH]: asJson(manifest) });
  const entries = [...data, ...texts.map(([path, text]) => [path, strToU8(text)] as const)];
  const zip = zipSync(
    Object.fromEntries(entries.map(([path, bytes]) => [`${manifest.key}/${insidePath(path)}`, bytes])),
  );
  return new File([zip], `${manifest.key}.zip`, { type: 'application/zip' });
}

import { dig, isObject, tryParse } from '@/wire/json';
import { mentions, STDIO_NAMES, type Outline } from '../outline';
import { baseName, moduleOf, withoutExtension } from '../paths';

const TEST_OR_CONFIG = /(^|\/)(tests?|__tests__|examples?|scripts)\/|\.(test|spec|config)\.\w+$/;
const USUAL_NAMES = ['cli', 'main', 'index', 'server'];

function modulesNamedIn(packageJson: unknown): string[] {
  const bin = dig(packageJson, 'bin');
  const commands = [
    ...(isObject(bin) ? Object.values(bin) : [bin]),
    dig(packageJson, 'scripts', 'start'),
  ].filter((command) => typeof command === 'string');
  return commands.flatMap((command) => command.split(' ')).map(moduleOf);
}

function importedModules(outlines: Map<string, Outline>): Set<string> {
  const imported = new Set<string>();
  for (const [path, { imports }] of outlines) {
    if (TEST_OR_CONFIG.test(path)) continue;
    for (const specifier of imports.filter((one) => one.startsWith('.'))) {
      imported.add(moduleOf(new URL(specifier, `file:///${path}`).pathname.slice(1)));
    }
  }
  return imported;
}

/** The source file that starts the program. Each clue outweighs all those after it. */
export function findEntry(outlines: Map<string, Outline>, packageText = ''): string | undefined {
  const packageJson = tryParse(packageText);
  const named = modulesNamedIn(packageJson);
  const main = dig(packageJson, 'main');
  const imported = importedModules(outlines);

  const score = ([path, outline]: [string, Outline]): number => {
    const clues = [
      named.includes(moduleOf(path)),
      !TEST_OR_CONFIG.test(path),
      mentions([outline], ...STDIO_NAMES, 'createMcpHandler') && !imported.has(moduleOf(path)),
      typeof main === 'string' && moduleOf(main) === moduleOf(path),
      !imported.has(moduleOf(path)) && outline.imports.some((one) => one.startsWith('.')),
      mentions([outline], ...STDIO_NAMES, 'createMcpHandler'),
      ...USUAL_NAMES.map((name) => withoutExtension(baseName(path)) === name).toReversed(),
    ];
    return clues.reduce((total, clue) => total * 2 + Number(clue), 0);
  };
  const ranked = Array.from(outlines, (file) => ({ path: file[0], score: score(file) }));
  return ranked.sort((a, b) => b.score - a.score || a.path.length - b.path.length)[0]?.path;
}

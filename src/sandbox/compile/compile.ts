import { transform } from 'sucrase/dist/index.js';
import type { Compiled, CompiledScript, Position, Source, StaticImport } from './compiled.ts';
import { DYNAMIC_IMPORT, IMPORT_META, scan } from './scan.ts';
import { strayBracket } from './stray-bracket.ts';

/** What Sucrase writes for an import: a `require`, then aliases for the default and the namespace. */
const GENERATED_IMPORT =
  /(?:var (_[\w$]+) = )?require\('([^'\n]+)'\);((?: var [\w$]+ = _interopRequire\w+\(\1\);)*)/g;

function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

function readImport(
  code: string,
  [, alias, , aliases = '']: RegExpExecArray,
): Omit<StaticImport, keyof Position | 'specifier'> {
  if (!alias) return { used: true, names: [] };
  const uses = (name: string): RegExpExecArray[] => [
    ...code.matchAll(
      new RegExp(
        `(?<![\\w$.]|var |_interopRequire\\w+\\()${name.replaceAll('$', '\\$')}(?![\\w$])(?:\\.([\\w$]+))?`,
        'g',
      ),
    ),
  ];
  const direct = uses(alias);
  const others = [...aliases.matchAll(/var ([\w$]+)/g)].flatMap((match) => uses(match[1]!));
  const names = new Set(direct.flatMap((match) => match[1] ?? []));
  names.delete('default');
  return { used: direct.length + others.length > 0, names: [...names] };
}

function compileScript(source: Source): CompiledScript {
  const { text, offsets, ...facts } = scan(source);
  const { code, sourceMap } = transform(text, {
    transforms: [
      ...(source.isTypeScript ? (['typescript'] as const) : []),
      ...(facts.isEsModule || source.isTypeScript ? (['imports'] as const) : []),
    ],
    disableESTransforms: true,
    filePath: 'source',
    sourceMapOptions: { compiledFilename: 'compiled' },
  });
  const generated = [...code.matchAll(GENERATED_IMPORT)].filter((match) => offsets.has(match[2]!));
  const imports = generated.map((match) => ({
    specifier: match[2]!,
    ...positionAt(text, offsets.get(match[2]!)!),
    ...readImport(code, match),
  }));
  // Imports are repeated in front, because they hold from the first line wherever they stand.
  const hoisted = generated.map(([statement]) => statement).join('');
  const strict = facts.isEsModule ? '"use strict";' : '';
  const wrapper =
    `function(exports,require,module,__filename,__dirname,${IMPORT_META},${DYNAMIC_IMPORT}){` +
    `return ${facts.hasTopLevelAwait ? 'async ' : ''}function(){${strict}${hoisted}`;
  return {
    ...facts,
    code: `${wrapper}${code}\n}}`,
    mappings: sourceMap!.mappings,
    wrapperLength: wrapper.length,
    imports,
  };
}

/** Strips types and turns a file into a function. A file that does not parse gives its fault instead. */
export function compile(source: Source): Compiled {
  const text = source.text.replace(/^\uFEFF/, '').replace(/^#!/, '//');
  try {
    return compileScript({ ...source, text });
  } catch (error) {
    const { message, pos } = error as Error & { pos?: number };
    const stray = pos === undefined ? strayBracket(text) : undefined;
    if (stray !== undefined)
      return { message: `Unexpected token '${text[stray]}'`, ...positionAt(text, stray) };
    return {
      message: message.replace(/^Error transforming source: | \(\d+:\d+\)$/g, ''),
      ...positionAt(text, pos ?? 0),
    };
  }
}

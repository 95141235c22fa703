import { parse } from 'sucrase/dist/parser/index.js';
import type { Source } from './compiled.ts';

/** Stand-ins as long as what they replace, so that no column moves. */
export const IMPORT_META = '$importMeta';
export const DYNAMIC_IMPORT = '$mport';
const OWN_REQUIRE = 'requir$';

export interface Scan {
  /** The source with the stand-ins put in. */
  text: string;
  isEsModule: boolean;
  hasTopLevelAwait: boolean;
  /** Where the specifier of each `import` and `export ... from` first stands. */
  offsets: Map<string, number>;
  requests: string[];
  hasComputedRequest: boolean;
}

function stringValue(word: string): string | undefined {
  return /^['"]/.test(word) ? word.slice(1, -1) : undefined;
}

/** Reads off the tokens what the module system needs and Sucrase's output does not tell. */
export function scan({ text, isTypeScript }: Source): Scan {
  const { tokens, scopes } = parse(text, false, isTypeScript, false);
  const word = (index: number): string => {
    const token = tokens[index];
    return token ? text.slice(token.start, token.end) : '';
  };
  const functionDepthChanges = new Int32Array(tokens.length + 1);
  for (const scope of scopes.slice(0, -1).filter(({ isFunctionScope }) => isFunctionScope)) {
    functionDepthChanges[scope.startTokenIndex]! += 1;
    functionDepthChanges[scope.endTokenIndex]! -= 1;
  }

  const found: Scan = {
    text: '',
    isEsModule: false,
    hasTopLevelAwait: false,
    offsets: new Map(),
    requests: [],
    hasComputedRequest: false,
  };
  const declaresRequire = tokens.some(
    (_, index) => word(index) === 'require' && /^(const|let|var|function)$/.test(word(index - 1)),
  );
  let copiedTo = 0;
  let functionDepth = 0;

  function replace(start: number, length: number, standIn: string): void {
    found.text += text.slice(copiedTo, start) + standIn;
    copiedTo = start + length;
  }

  function noteRequest(index: number): void {
    const specifier = /^[,)]$/.test(word(index + 3)) ? stringValue(word(index + 2)) : undefined;
    if (specifier === undefined) found.hasComputedRequest = true;
    else found.requests.push(specifier);
  }

  tokens.forEach((token, index) => {
    functionDepth += functionDepthChanges[index]!;
    const current = word(index);
    if (token.isType || !/^(import|export|from|require|await)$/.test(current)) return;
    const next = word(index + 1);
    if (/^\??\.$/.test(word(index - 1)) || next === ':') return;
    const specifier = stringValue(next);

    if (current === 'await') {
      found.hasTopLevelAwait ||= functionDepth === 0;
    } else if (current === 'require') {
      if (next === '(') noteRequest(index);
      // Sucrase turns imports into calls of `require`, which must not reach the program's own.
      if (declaresRequire) replace(token.start, current.length, OWN_REQUIRE);
    } else if (specifier !== undefined) {
      found.isEsModule ||= current === 'import';
      if (!found.offsets.has(specifier)) found.offsets.set(specifier, tokens[index + 1]!.start);
    } else if (current === 'import' && next === '.') {
      found.isEsModule = true;
      replace(token.start, tokens[index + 2]!.end - token.start, IMPORT_META);
    } else if (current === 'import' && next === '(') {
      // An object key has a role or a context; a method named `import` is left alone.
      if (token.identifierRole !== null || token.contextId !== null) return;
      noteRequest(index);
      replace(token.start, current.length, DYNAMIC_IMPORT);
    } else if (current !== 'from' && next !== '(' && next !== '=' && word(index + 2) !== '=') {
      found.isEsModule = true;
    }
  });
  found.text += text.slice(copiedTo);
  found.isEsModule ||= found.hasTopLevelAwait;
  return found;
}

declare const importScripts: (url: string) => void;

const load = importScripts.bind(globalThis);
const createUrl = URL.createObjectURL.bind(URL);
const revokeUrl = URL.revokeObjectURL.bind(URL);
const SLOT = '__evaluated';

/** The policy forbids `eval`, but admits blob scripts. */
export function runScript(code: Blob): void {
  const url = createUrl(code);
  try {
    load(url);
  } finally {
    revokeUrl(url);
  }
}

/** What `evaluate` puts in front of the first line. */
export const EVALUATION_PREFIX = `${SLOT}=(0,`;

export function evaluate(expression: string, sourceUrl = 'evaluated'): unknown {
  const slots = globalThis as Record<string, unknown>;
  slots[SLOT] = undefined;
  try {
    runScript(
      new Blob([`${EVALUATION_PREFIX}${expression}\n)\n//# sourceURL=${sourceUrl}`], {
        type: 'text/javascript',
      }),
    );
  } catch (error) {
    if (error instanceof Error)
      error.message = error.message.replace(/^Failed to execute 'importScripts' on '\w+': /, '');
    throw error;
  }
  return slots[SLOT];
}

/** Ajv compiles schemas with `new Function`, and many a tutorial's calculator uses that or `eval`. */
export function installDynamicCode(): void {
  function BlobFunction(...parts: unknown[]): unknown {
    const body = parts.map(String).pop() ?? '';
    return evaluate(`function anonymous(${parts.slice(0, -1).map(String).join(',')}\n) {\n${body}\n}`);
  }
  BlobFunction.prototype = Function.prototype;
  Object.defineProperty(BlobFunction, 'name', { value: 'Function' });
  Object.defineProperty(Function.prototype, 'constructor', { value: BlobFunction });
  Object.assign(globalThis, {
    Function: BlobFunction,
    eval: (code: unknown) =>
      typeof code === 'string' ? evaluate(code.replace(/[;\s]+$/, '') || 'undefined') : code,
  });
}

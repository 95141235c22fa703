import type { Plugin } from 'vite';

const strip = {
  name: 'lean-monaco',
  transform: {
    filter: { id: /monaco-editor[/\\].*internal[/\\]common[/\\]workers\.js$/ },
    handler: (code: string): string => code.replace(/^import ['"].*$/gm, ''),
  },
};

/** The code in the editor runs under Node, so the browser's own declarations are half a megabyte for nothing. */
export const withoutBrowserTypes: Plugin = {
  name: 'monaco-without-browser-types',
  transform: {
    filter: { id: /monaco-editor[/\\].*typescript[/\\]lib[/\\]lib\.js$/ },
    handler: (code) => code.replace(/^libFileMap\["lib\.(dom|webworker)[\w.]*"\] = '.*$/gm, ''),
  },
};

/**
 * Monaco's TypeScript support imports every editor feature, by way of its worker helper. They load after the
 * editor's services are fixed, and then fail. `monaco.ts` lists the features that are wanted.
 */
export function leanMonacoPlugin(): Plugin {
  return { ...strip, config: () => ({ optimizeDeps: { rolldownOptions: { plugins: [strip] } } }) };
}

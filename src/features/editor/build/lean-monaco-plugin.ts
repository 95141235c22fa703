import type { Plugin } from 'vite';

const strip = {
  name: 'lean-monaco',
  transform: {
    filter: { id: /monaco-editor[/\\].*internal[/\\]common[/\\]workers\.js$/ },
    handler: (code: string): string => code.replace(/^import ['"].*$/gm, ''),
  },
};

/**
 * Monaco's TypeScript support imports every editor feature, by way of its worker helper. They load after the
 * editor's services are fixed, and then fail. `monaco.ts` lists the features that are wanted.
 */
export function leanMonacoPlugin(): Plugin {
  return { ...strip, config: () => ({ optimizeDeps: { rolldownOptions: { plugins: [strip] } } }) };
}

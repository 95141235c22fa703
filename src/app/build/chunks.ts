import type { Plugin } from 'vite';

/** One request per lesson or built-in program, in place of one per file. What lists them stays out. */
function contentChunkOf(id: string): string | undefined {
  if (/\/(card|chapter|about)\.json$/.test(id)) return undefined;
  return /\/src\/content\/(?:lessons\/[^/]+|servers|hosts|templates)\/([^/]+)\//.exec(id)?.[1];
}

/** Each takes a module with all that it imports and no earlier group has. Left alone, they would be eighty requests. */
const STAGES = {
  shell: /index\.html$/,
  // With the questions that the chat suggests at once.
  lab: /app\/PlayPage\.tsx$|servers\/(starter|travel)\/script\.json$/,
  engine: /state\/run-project\.ts$/,
  explorer: /ExplorerPane\.tsx$/,
  opening: /open\/open-project\.ts$/,
  icons: /lucide-react/,
};

export function chunksPlugin(): Plugin {
  const stages = Object.entries(STAGES).map(([name, test], index) => ({ name, test, priority: 10 - index }));
  // The SDK's entry holds its HTTP transports and OAuth, which a server on stdio does not need.
  const http = {
    name: 'http',
    test: /client\/dist\/index\.mjs$|\?oauth$|\/eventsource/,
    priority: 20,
    includeDependenciesRecursively: false,
  };
  const groups = [http, ...stages, { name: contentChunkOf, debugName: 'content' }];
  return {
    name: 'chunks',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    // Nearly every page has a lab, so its code is fetched alongside the shell's and not after it.
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.values(bundle)
        .filter((file) => file.type === 'chunk' && ['lab', 'engine'].includes(file.name))
        .map(({ name, fileName }) => ({
          tag: 'link',
          attrs: {
            rel: 'modulepreload',
            crossorigin: true,
            fetchpriority: name === 'lab' ? 'high' : 'low',
            href: `./${fileName}`,
          },
          injectTo: 'head',
        })),
  };
}

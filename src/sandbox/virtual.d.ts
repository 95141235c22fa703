/** Written by `build/plugin.ts`. */
declare module 'virtual:sandbox' {
  export const manifest: import('./build/bundle').Manifest;
  /** Where the chunks are served, relative to the page. */
  export const folder: string;
  export const precompiled: [import('./compile/compiled').Source, import('./compile/compiled').Compiled][];
}

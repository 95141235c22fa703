import { mkdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const FOLDER = 'node_modules/.cache/fonts';
/** Other characters, Chinese among them, come from the system's fonts. */
const CHARACTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}°·×–‘’“”…−`;

const FONTS = {
  'sans.woff2': {
    from: '@fontsource-variable/geist/files/geist-latin-wght-normal.woff2',
    axes: { wght: { min: 400, max: 600 } },
  },
  'mono.woff2': { from: '@fontsource/geist-mono/files/geist-mono-latin-400-normal.woff2', axes: undefined },
};

/** Cuts the two fonts down to the characters and weights in use, which halves their share of the first load. */
export function fontsPlugin(): Plugin {
  return {
    name: 'fonts',
    async buildStart() {
      await mkdir(FOLDER, { recursive: true });
      for (const [name, { from, axes }] of Object.entries(FONTS)) {
        const options = { targetFormat: 'woff2', variationAxes: axes, noLayoutClosure: true } as const;
        await writeFile(
          `${FOLDER}/${name}`,
          await subsetFont(await readFile(`node_modules/${from}`), CHARACTERS, options),
        );
      }
    },
  };
}

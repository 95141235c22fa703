import type { Plugin } from 'rolldown';

/** In the files of a library, a piece of text and what takes its place. */
export interface Cut {
  files: RegExp;
  find: string | RegExp;
  put: string | ((...groups: string[]) => string);
}

/** Fails the build when a new version of a library no longer has the text to be cut. */
export function cutsPlugin(cuts: Cut[]): Plugin {
  const unmet = new Set(cuts);
  function apply(code: string, cut: Cut): string {
    return code.replace(cut.find, (_match, ...groups: string[]) => {
      unmet.delete(cut);
      return typeof cut.put === 'string' ? cut.put : cut.put(...groups);
    });
  }
  return {
    name: 'cuts',
    transform: {
      filter: { id: cuts.map(({ files }) => files), code: cuts.map(({ find }) => find) },
      handler: (code, id) => cuts.filter(({ files }) => files.test(id)).reduce(apply, code),
    },
    buildEnd(error) {
      const [missing] = unmet;
      if (!error && missing) this.error(`No file like ${missing.files} has ${missing.find}`);
    },
  };
}

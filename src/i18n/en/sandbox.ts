import { grouped } from '../numbers';

export const sandbox = {
  noSuchLibrary: (specifier: string, packages: string[], nodeModules: string[]) =>
    `"${specifier}" cannot be imported in the sandbox. Its packages are ${packages.join(', ')}. Its Node modules are ${nodeModules.join(', ')}.`,
  noSuchSubpath: (specifier: string, packageName: string, subpaths: string[]) =>
    `"${specifier}" cannot be imported in the sandbox.${subpaths.length > 0 ? ` The subpaths of ${packageName} here are ${subpaths.join(', ')}.` : ` Import ${packageName} itself.`}`,
  noSuchFile: (specifier: string, files: string[]) =>
    `There is no file "${specifier}". This program has ${files.join(', ')}.`,
  noSuchExport: (specifier: string, name: string) => `"${specifier}" has no export named "${name}" here.`,
  flood: (lines: number, megabytes: number) =>
    `The program was stopped because it wrote too much at once: the limit is ${grouped(lines)} lines or ${megabytes} MB. Look for a loop that never ends.`,
  unreadable: 'The program was stopped because it sent the page something unreadable.',
  notLoaded: 'The sandbox could not be loaded. Check your connection and restart, or reload the page.',
};

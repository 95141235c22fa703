import type { Phrase } from '@/i18n/catalogue';
import { NODE_MODULES, PACKAGES } from './importable';
import type { Failure, ImportFault } from './messages';
import type { Crash, Program } from './process';

const LONGEST_TEXT = 4000;

function describeImportFault({ kind, specifier, name = '' }: ImportFault, program: Program): Phrase {
  if (kind === 'export') return ({ sandbox }) => sandbox.noSuchExport(specifier, name);
  if (kind === 'file')
    return ({ sandbox }) => sandbox.noSuchFile(specifier, Object.keys(program.files).slice(0, 20));
  const known = Object.entries(PACKAGES).find(([packageName]) =>
    `${specifier}/`.startsWith(`${packageName}/`),
  );
  if (!known) return ({ sandbox }) => sandbox.noSuchLibrary(specifier, Object.keys(PACKAGES), NODE_MODULES);
  return ({ sandbox }) => sandbox.noSuchSubpath(specifier, known[0], known[1].filter(Boolean));
}

export function crashOf({ message, stack, location, importFault }: Failure, program: Program): Crash {
  const describe = importFault ? describeImportFault(importFault, program) : () => message;
  return {
    message: (text) => describe(text).slice(0, LONGEST_TEXT),
    stack: stack?.slice(0, LONGEST_TEXT),
    location: location && Object.hasOwn(program.files, location.file) ? location : undefined,
  };
}

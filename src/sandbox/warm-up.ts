import { precompiled } from 'virtual:sandbox';
import { libraryOf } from './importable';
import { prepareSpare } from './spares';

/** Starts fetching the runtime, and readies a worker for the starter server. */
export function warmUp(): void {
  const imports = precompiled.flatMap(([, compiled]) => ('imports' in compiled ? compiled.imports : []));
  prepareSpare(imports.flatMap(({ specifier }) => libraryOf(specifier) ?? []));
}

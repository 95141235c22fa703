import { PARTS } from '../../parts';
import { requireLibrary } from '../libraries';

/** Stands for `z.locales`. The real one is loaded for programs that mention it. */
export const locales = new Proxy({}, { get: (_, name: string) => requireLibrary(PARTS.zodLocales)[name] });

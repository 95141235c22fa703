// Stand for parts of zod that few programs use. The real ones are loaded for programs that mention them.
import type * as Zod from 'zod';
import { PARTS } from '../../parts';
import { requireLibrary } from '../libraries';

export const locales = new Proxy({}, { get: (_, name: string) => requireLibrary(PARTS.zodLocales)[name] });

export const fromJSONSchema: typeof Zod.fromJSONSchema = (...args) =>
  requireLibrary<typeof Zod>(PARTS.zodFromJson).fromJSONSchema(...args);

import { fileURLToPath } from 'node:url';
import { NODE_MODULES } from '../../importable';
import { ROOT } from '../../resolve';
import { requireFrom } from '../modules';

function createRequire(from: string | URL): ReturnType<typeof requireFrom> {
  const path = String(from).startsWith('file:') ? fileURLToPath(from) : String(from);
  return requireFrom(path.slice(ROOT.length + 1));
}

export default {
  createRequire,
  builtinModules: NODE_MODULES,
  isBuiltin: (name: string) => NODE_MODULES.includes(name.replace(/^node:/, '')),
};

// The same as `PARTS.volume`, but fetched with all the parts that it loads on first use: see `PACKS`.
import { PARTS } from '../../parts';
import { requireLibrary } from '../libraries';

export default requireLibrary(PARTS.volume).default;

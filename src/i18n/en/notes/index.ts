import { asking } from './asking';
import { base } from './base';
import { features } from './features';
import { model } from './model';

/** Notes by kind of object, then by field. `field=value` is for one value, and `*` for any key. */
export const notes = { ...base, ...features, ...asking, ...model };

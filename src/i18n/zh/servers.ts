import type { Catalogue } from '../catalogue';

export const servers: Catalogue['servers'] = {};

import type { Catalogue } from '../catalogue';

export const editor: Catalogue['editor'] = {};

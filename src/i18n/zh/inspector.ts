import type { Catalogue } from '../catalogue';

export const inspector: Catalogue['inspector'] = {};

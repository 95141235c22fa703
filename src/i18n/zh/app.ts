import type { Catalogue } from '../catalogue';

export const app: Catalogue['app'] = {};

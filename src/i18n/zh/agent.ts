import type { Catalogue } from '../catalogue';

export const agent: Catalogue['agent'] = {};

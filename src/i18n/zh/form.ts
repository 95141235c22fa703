import type { Catalogue } from '../catalogue';

export const form: Catalogue['form'] = {};

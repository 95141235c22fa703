import type { Catalogue } from '../catalogue';

export const explorer: Catalogue['explorer'] = {};

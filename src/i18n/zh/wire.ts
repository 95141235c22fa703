import type { Catalogue } from '../catalogue';

export const wire: Catalogue['wire'] = {};

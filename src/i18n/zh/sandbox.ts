import type { Catalogue } from '../catalogue';

export const sandbox: Catalogue['sandbox'] = {};

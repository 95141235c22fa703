import type { Catalogue } from '../catalogue';

export const chat: Catalogue['chat'] = {};

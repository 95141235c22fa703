import type { NoteText } from '../../on-demand';
import { asking } from './asking';
import { base } from './base';
import { features } from './features';
import { model } from './model';

export const notes: NoteText = { ...base, ...features, ...asking, ...model };

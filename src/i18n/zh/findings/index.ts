import type { FindingText } from '../../on-demand';
import { conversation } from './conversation';
import { messages } from './messages';
import { tools } from './tools';

export const findings: FindingText = { ...messages, ...conversation, ...tools };

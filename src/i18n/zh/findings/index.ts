import type { FindingText } from '../../protocol';
import { conversation } from './conversation';
import { messages } from './messages';
import { tools } from './tools';

export const findings: FindingText = { ...messages, ...conversation, ...tools };

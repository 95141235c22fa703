import { conversation } from './conversation';
import { messages } from './messages';
import { tools } from './tools';

/** For each rule: what is wrong, then what to do about it. */
export const findings = { ...messages, ...conversation, ...tools };

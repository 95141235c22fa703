import type { PromptMessage, ReadResourceResult } from '@modelcontextprotocol/client';
import { textBlock, type Content, type Message } from '../messages';
import { adaptationList, type Adaptation } from './adaptation';
import { toModelContent } from './content';

/** The messages that open a turn: attached resources, then a prompt's messages, then the user's own words. */
export async function toOpening(
  resources: ReadResourceResult[],
  prompt: PromptMessage[],
  text: string,
): Promise<{ opening: Message[]; adaptations: Adaptation[] }> {
  const [adaptations, note] = adaptationList();
  const opening: { role: Message['role']; content: Content[] }[] = [];
  const add = (role: Message['role'], block: Content): void => {
    const last = opening.at(-1);
    if (last?.role === role) last.content.push(block);
    else opening.push({ role, content: [block] });
  };

  for (const { contents } of resources) {
    const blocks = contents.map((resource) => ({ type: 'resource' as const, resource }));
    for (const block of await toModelContent(blocks, note)) add('user', block);
  }
  for (const { role, content } of prompt) {
    for (const block of await toModelContent([content], note)) {
      if (role === 'assistant' && block.type !== 'text') note('movedToUser', block.type);
      add(block.type === 'text' ? role : 'user', block);
    }
  }
  if (text.trim()) add('user', textBlock(text));

  if (opening[0]?.role === 'assistant') {
    note('userAdded', 'Begin.');
    opening.unshift({ role: 'user', content: [textBlock('Begin.')] });
  }
  if (opening.at(-1)?.role !== 'user') {
    note('userAdded', 'Continue.');
    add('user', textBlock('Continue.'));
  }
  return { opening, adaptations };
}

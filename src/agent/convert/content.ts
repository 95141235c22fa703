import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';
import { grouped } from '@/i18n/numbers';
import { tryParse } from '@/wire/json';
import { blocksOf, textBlock, type Content, type ToolResult, type Message } from '../messages';
import { adaptationList, type Adaptation, type Note } from './adaptation';

/** Per result or attachment: roughly 25,000 tokens of English. */
const MAX_TEXT_LENGTH = 100_000;

export const STRUCTURED_PREFIX = 'structuredContent: ';

/** MCP content as blocks that a model accepts. Whatever cannot be shown is described. */
export async function toModelContent(
  blocks: ContentBlock[],
  note: Note,
  textOnly = false,
): Promise<Content[]> {
  const converted: Content[] = [];
  for (const block of blocks) {
    if (block.type === 'text') converted.push(textBlock(block.text));
    else converted.push(...(await import('./media')).convertMedia(block, note, textOnly));
  }
  return withinLimit(
    converted.filter((block) => block.type !== 'text' || block.text.trim() !== ''),
    note,
  );
}

export async function toModelResult(
  result: CallToolResult,
): Promise<{ output: Content[]; adaptations: Adaptation[] }> {
  const [adaptations, note] = adaptationList();
  const blocks = [...(result.content ?? [])];
  if (result.structuredContent !== undefined) {
    const json = JSON.stringify(result.structuredContent);
    if (!blocks.some((block) => block.type === 'text' && JSON.stringify(tryParse(block.text)) === json)) {
      note('structured');
      blocks.push({ type: 'text', text: STRUCTURED_PREFIX + json });
    }
  }
  return { output: await toModelContent(blocks, note, result.isError), adaptations };
}

function withinLimit(blocks: Content[], note: Note): Content[] {
  let length = 0;
  const kept = blocks.flatMap((block): Content[] => {
    if (block.type !== 'text') return [block];
    const part = block.text.slice(0, Math.max(0, MAX_TEXT_LENGTH - length));
    length += block.text.length;
    return part.trim() ? [textBlock(part)] : [];
  });
  if (length <= MAX_TEXT_LENGTH) return kept;
  note('truncated', `${grouped(MAX_TEXT_LENGTH)} / ${grouped(length)}`);
  return [
    ...kept,
    textBlock(`[The host cut this text after ${MAX_TEXT_LENGTH} of its ${length} characters.]`),
  ];
}

/** Model content as MCP content, for the views that show it. */
export function toMcpContent(content: Message['content'] | ToolResult['content']): ContentBlock[] {
  return blocksOf(content).flatMap((block): ContentBlock[] => {
    if (block.type === 'text') return [{ type: 'text', text: block.text }];
    if ((block.type !== 'image' && block.type !== 'document') || block.source.type !== 'base64') return [];
    const { data, media_type: mimeType } = block.source;
    if (block.type === 'image') return [{ type: 'image', data, mimeType }];
    return [{ type: 'resource', resource: { uri: 'document.pdf', mimeType, blob: data } }];
  });
}

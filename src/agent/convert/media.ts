import type { ContentBlock } from '@modelcontextprotocol/client';
import { imageMeta } from 'image-meta';
import { textBlock, type Content } from '../messages';
import type { Note } from './adaptation';

const MAX_BASE64_LENGTH = 10_000_000;
const MAX_IMAGE_SIDE = 8000;
/** Enough to reach the size of a JPEG that starts with large metadata. */
const HEADER_BYTES = 512 * 1024;
const IMAGE_TYPES = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif', webp: 'image/webp' } as const;
const TEXT_TYPE = /^text\/|[/+](json|xml|yaml|javascript)\b/i;

/** Converts every kind of MCP content but text. An error result may hold only text. */
export function convertMedia(
  block: Exclude<ContentBlock, { type: 'text' }>,
  note: Note,
  textOnly: boolean,
): Content[] {
  if (block.type === 'resource_link') {
    note('asText', 'resource_link');
    const { uri, name, description, mimeType } = block;
    return [textBlock(`A link to a resource: ${JSON.stringify({ uri, name, description, mimeType })}`)];
  }
  if (block.type !== 'resource') return [convertBytes(block.data, block.mimeType, note, textOnly)];

  const { resource } = block;
  const heading = `Resource ${resource.uri}${resource.mimeType ? ` (${resource.mimeType})` : ''}:`;
  if ('text' in resource) return [textBlock(`${heading}\n${resource.text}`)];
  return [
    textBlock(heading),
    convertBytes(resource.blob, resource.mimeType ?? 'application/octet-stream', note, textOnly),
  ];
}

function convertBytes(base64: string, mimeType: string, note: Note, textOnly: boolean): Content {
  const binary = base64.length <= MAX_BASE64_LENGTH ? decode(base64) : undefined;
  if (binary !== undefined && !textOnly) {
    // Encoded afresh, since a server may wrap lines or leave out the padding.
    if (binary.startsWith('%PDF-')) {
      return {
        type: 'document',
        source: { type: 'base64', media_type: 'application/pdf', data: btoa(binary) },
      };
    }
    const realType = imageType(binary);
    if (realType) {
      if (realType !== mimeType) note('imageType', `${mimeType} → ${realType}`);
      return { type: 'image', source: { type: 'base64', media_type: realType, data: btoa(binary) } };
    }
  }
  if (binary !== undefined && TEXT_TYPE.test(mimeType)) {
    note('asText', mimeType);
    return textBlock(new TextDecoder().decode(toBytes(binary)));
  }
  note('described', mimeType);
  const size = binary?.length ?? Math.round(base64.length * 0.75);
  return textBlock(`[${size} bytes of ${mimeType}, which the host cannot show to this model.]`);
}

function decode(base64: string): string | undefined {
  try {
    return atob(base64);
  } catch {
    return undefined;
  }
}

function toBytes(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The type that the bytes really have, if it is an image that a model takes. */
function imageType(binary: string): (typeof IMAGE_TYPES)[keyof typeof IMAGE_TYPES] | undefined {
  try {
    const { type, width, height } = imageMeta(toBytes(binary.slice(0, HEADER_BYTES)));
    const fits = Math.min(width, height) > 0 && Math.max(width, height) <= MAX_IMAGE_SIDE;
    return fits ? IMAGE_TYPES[type as keyof typeof IMAGE_TYPES] : undefined;
  } catch {
    return undefined;
  }
}

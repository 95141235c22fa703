/** What people hand to each other: JSON with a format's name and version, as a file or packed into a link. */
import { Buffer } from 'buffer';
import type * as z from 'zod';
import { Problem } from '@/i18n/problem';
import { dig, tryParse } from '@/wire/json';
import { DEEPEST_JSON, nestsDeeperThan } from '@/wire/json-text';
import { refuseOver } from './open/candidates';
import { textOf } from './text';

/** Chat apps and course sites cut longer links. */
export const LONGEST_LINK = 16_000;
const LARGEST_MB = 20;

export interface Format<Value> {
  name: string;
  version: number;
  schema: z.ZodType<Value>;
}

function wrap<Value>({ name, version }: Format<Value>, value: Value): string {
  return JSON.stringify({ format: name, version, ...value });
}

/** `source` names the file, or is empty for a link. */
function unwrap<Value>(format: Format<Value>, text: string, source: string): Value {
  const json = nestsDeeperThan(text, DEEPEST_JSON) ? undefined : tryParse(text);
  const isOurs = dig(json, 'format') === format.name;
  if (isOurs && Number(dig(json, 'version')) > format.version)
    throw new Problem(({ files }) => files.parcel.newer(source));
  const parsed = isOurs ? format.schema.safeParse(json) : undefined;
  if (parsed?.success) return parsed.data;
  const cause = text.slice(0, 200).includes(format.name) ? 'damaged' : 'foreign';
  throw new Problem(({ files }) => (source ? files.parcel[cause](source) : files.parcel.cutOff));
}

export function toFile<Value>(format: Format<Value>, value: Value, baseName: string): File {
  const name = `${
    baseName
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'shared'
  }.${format.name}.json`;
  const file = new File([wrap(format, value)], name, { type: 'application/json' });
  refuseOver(LARGEST_MB, name, file.size);
  return file;
}

export async function fromFile<Value>(format: Format<Value>, file: File): Promise<Value> {
  refuseOver(LARGEST_MB, file.name, file.size);
  return unwrap(format, textOf(new Uint8Array(await file.arrayBuffer())) ?? '', file.name);
}

export async function toFragment<Value>(format: Format<Value>, value: Value): Promise<string> {
  const packed = new Blob([wrap(format, value)]).stream().pipeThrough(new CompressionStream('deflate'));
  const base64 = Buffer.from(await new Response(packed).arrayBuffer()).toString('base64');
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The length of a link bounds what it unpacks to, at about a thousand times as much. */
export async function fromFragment<Value>(format: Format<Value>, fragment: string): Promise<Value> {
  if (fragment.length > LONGEST_LINK) throw new Problem(({ files }) => files.parcel.tooLong(LONGEST_LINK));
  // Mail and chat apps take the full stop or the bracket after a link along with it.
  const packed = Buffer.from(/^[\w-]*/.exec(fragment)?.[0] ?? '', 'base64');
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  return unwrap(format, await new Response(unpacked).text().catch(() => ''), '');
}

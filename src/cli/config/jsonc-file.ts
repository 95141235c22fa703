import { readFileSync, statSync } from 'node:fs';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { textOf } from '@/workspace/text';
import { text } from '../text';

const MOST_MEGABYTES = 16;

export function readTextFile(file: string): string {
  if (statSync(file).size > MOST_MEGABYTES * 2 ** 20) throw new Error(text.config.tooLarge(MOST_MEGABYTES));
  const source = textOf(readFileSync(file));
  if (source === undefined) throw new Error(text.config.notUtf8);
  return source;
}

function explain(source: string, { error, offset }: ParseError): string {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  // Only the start of the token, since it may be a key.
  const near = source.slice(offset, offset + 8).split(/[\r\n]/)[0] ?? '';
  const place = text.config.syntax(lines.length, (lines.at(-1)?.length ?? 0) + 1, `‹${near}›.`);
  if (/Escape|Unicode/.test(printParseErrorCode(error))) return `${place} ${text.config.backslash}`;
  return /^['“”‘’，：\u00a0\u3000]/.test(near) ? `${place} ${text.config.quotes}` : place;
}

/** Reads JSON as VS Code does, with comments and trailing commas. */
export function readJsoncFile(file: string): unknown {
  const source = readTextFile(file);
  const errors: ParseError[] = [];
  const value: unknown = parse(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) throw new Error(explain(source, errors[0]));
  return value;
}

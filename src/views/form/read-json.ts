import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Phrase } from '@/i18n/catalogue';
import type { form } from '@/i18n/en/form';
import { tryParse } from '@/wire/json';

type Cause = keyof typeof form.jsonCauses;

export interface JsonFault {
  message: Phrase;
  /** Where in the text the offending character is. */
  offset: number;
}

/** Whether JavaScript would send another number than the one written. */
export function isInexact(digits: string): boolean {
  const number = Number(digits);
  if (!Number.isFinite(number)) return true;
  return (
    /^[+-]?\d+$/.test(digits) && !Number.isSafeInteger(number) && BigInt(digits).toString() !== String(number)
  );
}

function causeAt(text: string, offset: number, code: string): [Cause, number] {
  const character = text.charAt(offset);
  const before = text.slice(0, offset).trimEnd();
  if (/[“”‘’]/.test(character)) return ['curlyQuote', offset];
  if (character === "'") return ['singleQuote', offset];
  if (/[，：｛｝［］]/.test(character)) return ['fullWidth', offset];
  if (/[\u00a0\u200b\u3000]/.test(character)) return ['oddSpace', offset];
  if (/[\]}]/.test(character) && before.endsWith(',')) return ['trailingComma', before.length - 1];
  if (code === 'InvalidCommentToken') return ['comment', offset];
  if (code === 'CommaExpected') return ['missingComma', offset];
  if (code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode') return ['badEscape', offset];
  if (code === 'UnexpectedEndOfString') {
    const curly = /^[^\n]*?[“”]/.exec(text.slice(offset));
    return curly ? ['curlyQuote', offset + curly[0].length - 1] : ['openString', offset];
  }
  if (character === '') return ['cutShort', offset];
  return [/\p{L}/u.test(character) ? 'bareWord' : 'unexpected', offset];
}

function firstFault(text: string): [Cause, number] | undefined {
  let found: [Cause, number] | undefined;
  try {
    visit(
      text,
      {
        onError: (code, offset) => void (found ??= causeAt(text, offset, printParseErrorCode(code))),
        onLiteralValue(value, offset, length) {
          if (typeof value !== 'number' || !isInexact(text.slice(offset, offset + length))) return;
          found ??= ['inexact', offset];
        },
      },
      { disallowComments: true },
    );
  } catch {
    return ['tooDeep', 0];
  }
  return found;
}

/** Parses what a person typed or pasted. A fault names its cause and points at the character. */
export function readJson(typed: string): { value: unknown; fault?: undefined } | { fault: JsonFault } {
  const text = typed.replace(/^\ufeff/, ' ');
  const value = tryParse(text);
  const found = firstFault(text);
  if (!found && value !== undefined) return { value };
  const [cause, offset] = found ?? ['unexpected', 0];
  const lines = text.slice(0, offset).split('\n');
  const column = (lines.at(-1)?.length ?? 0) + 1;
  const message: Phrase = ({ form }) => form.jsonFault(lines.length, column, form.jsonCauses[cause]);
  return { fault: { message, offset } };
}

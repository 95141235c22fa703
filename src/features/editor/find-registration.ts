import type { SourceLocation } from '@/sandbox/process';

const REGISTERS =
  /(?:register\w*|tool|resource|prompt|ResourceTemplate)\s*\(\s*$|(?:name|uri|uriTemplate)\s*:\s*$/;

/** Where a tool, prompt or resource gets its name: a registering call if there is one, else its first mention. */
export function findRegistration(files: Record<string, string>, name: string): SourceLocation | undefined {
  let mention: SourceLocation | undefined;
  for (const [file, text] of Object.entries(files)) {
    for (const quote of ["'", '"', '`']) {
      const literal = quote + name + quote;
      for (let at = text.indexOf(literal); at >= 0; at = text.indexOf(literal, at + 1)) {
        const before = text.slice(0, at);
        const location = { file, line: before.split('\n').length, column: at - before.lastIndexOf('\n') };
        if (REGISTERS.test(before.slice(-80))) return location;
        mention ??= location;
      }
    }
  }
  return mention;
}

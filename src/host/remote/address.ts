import { remoteProblem } from '@/i18n/remote';
import { clip } from '@/wire/describe';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const HEADER = /^["']?([\w!#$%&*+.^`|~-]+)["']?\s*[:：]\s*(.*)$/;
/** The browser sets these itself and silently drops a page's values. */
const FORBIDDEN = /^(cookie|host|origin|referer|connection|content-length|accept-encoding|(proxy|sec)-.*)$/;

export function isLoopback({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}

/** A server's address as people type or paste it: with spaces or quotes around it, or without its scheme. */
export function readAddress(typed: string): URL {
  const text = typed.normalize('NFKC').replace(/^[\s"'“<]+|[\s"'”>,]+$/g, '');
  const hasScheme = /^[a-z][\w+.-]*:(?!\d+(\/|$))/i.test(text);
  const whole = hasScheme ? text : `http://${text}`;
  const url = URL.canParse(whole) && !/\s/.test(text) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw remoteProblem((words) => words.form.badAddress);
  if (url.username || url.password) throw remoteProblem((words) => words.form.userInAddress);
  // Servers print the address that they listen on, which browsers refuse to visit.
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
  if (!hasScheme && !isLoopback(url) && !/^[\d.]+$/.test(url.hostname)) url.protocol = 'https:';
  url.hash = '';
  return url;
}

/** One `Name: value` a line, and a bearer token with or without its prefix. Names come out in lower case. */
export function readHeaders(lines: string, token: string): Record<string, string> {
  const bare = token.trim().replace(/^(authorization:\s*)?bearer\s+/i, '');
  const all = [...lines.split(/\r\n?|\n/), bare && `Authorization: Bearer ${bare}`];
  const headers = all
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line, index) => {
      const [, written, rest = ''] = HEADER.exec(line) ?? [];
      if (written === undefined) throw remoteProblem((text) => text.form.badHeader(index + 1));
      const name = written.toLowerCase();
      const value = rest.replace(/^"(.*)",?$/, '$1');
      if (FORBIDDEN.test(name)) throw remoteProblem((text) => text.form.forbiddenHeader(clip(written)));
      if (/[^\t -~]/.test(value)) throw remoteProblem((text) => text.form.notAscii(clip(written)));
      return [name, value];
    });
  return Object.fromEntries(headers) as Record<string, string>;
}

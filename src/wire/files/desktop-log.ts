/** Claude Desktop's `mcp.log` and `mcp-server-NAME.log`. */
import type { Sender } from '../events';
import { tryParse } from '../json';
import { JsonText } from '../json-text';
import { envelopeOf } from '../partial';
import { timeIn, type Logged } from './runs';
import { refuseDeep, type Skipped } from './scan';

const MESSAGE = /^([^{"\n]{0,200}?)Message from (client|server): *(?=\S)/;
const ANY_MESSAGE = /^[^{"\n]{0,200}?Message from (?:client|server): *(?:\[?\{.*\}|method=|id=)/m;
const LEVEL = /^(?:info|debug|warn|warning|error)$/;
const AFTERWORD = ' { metadata: ';
const CUT = /\[\d+ chars truncated\]/;

export function isDesktopLog(text: string): boolean {
  return text.includes('Message from ') && ANY_MESSAGE.test(text);
}

/** The two kinds of log have the name and the level in opposite orders. */
function serverIn(lead: string): string | undefined {
  return [...lead.matchAll(/\[([^\]]+)\]/g)].map(([, tag = '']) => tag).find((tag) => !LEVEL.test(tag));
}

function withoutAfterword(text: string): string {
  const json = text.slice(0, new JsonText(text).root.end);
  if (tryParse(json) !== undefined) return json;
  const at = text.lastIndexOf(AFTERWORD);
  return at < 0 ? text : text.slice(0, at);
}

export function* readDesktopLog(log: string): Generator<Logged | Skipped> {
  for (const [position, text] of log.split('\n').entries()) {
    const line = position + 1;
    const [start, lead = '', from] = MESSAGE.exec(text) ?? [];
    const raw = start === undefined ? '' : withoutAfterword(text.slice(start.length).trimEnd());
    refuseDeep(raw, line);
    const whole = raw ? tryParse(raw) : undefined;
    // Long messages have their middle left out, and newer versions log only the method and the id.
    const body = whole ?? (CUT.test(raw) || /^(?:method|id)=/.test(raw) ? envelopeOf(raw) : undefined);
    if (body !== undefined) {
      const partial = whole === undefined || CUT.test(raw);
      yield { raw, body, from: from as Sender, time: timeIn(lead), server: serverIn(lead), partial };
    } else if (text.trim()) yield { line, text };
  }
}

/** Rows of the diagram as files for slides and documents. */
import type { Catalogue } from '@/i18n/catalogue';
import { clip, describe, formatDuration } from '../describe';
import { durationOf, isFailure, laneOf, type Entry } from '../entry';
import { routeOf, type Party } from '../route';

export const MOST_PICTURED = 400;

/** The light theme's colours, written out because the file stands alone. */
const COLOURS = {
  model: '#b4490f',
  host: '#4740c9',
  server: '#0a7468',
  outside: '#605e6b',
  failed: '#b9231c',
  line: '#cfccc5',
};
const [LANE, ROW, TOP, MARGIN, CHARACTER] = [280, 40, 64, 110, 7.9];

interface Picture {
  lanes: { party: Party; title: string; role: string }[];
  rows: { entry: Entry; label: string; from: number; to?: number; reply: boolean }[];
}

function layOut(entries: readonly Entry[], text: Catalogue): Picture {
  const words = text.inspector.lanes;
  const involved = new Set(entries.flatMap((entry) => Object.values(routeOf(entry))));
  const servers = [...new Set(entries.map(({ event }) => laneOf(event)))].filter(
    (name) => name !== undefined,
  );
  const lanes = [
    ...(involved.has('model')
      ? [{ party: 'model', title: words.model, role: words.roles.model } as const]
      : []),
    { party: 'host', title: words.host, role: words.roles.host } as const,
    ...servers.map((title) => ({ party: 'server', title, role: words.roles.server }) as const),
    ...(involved.has('outside') ? [{ party: 'outside', title: 'HTTP', role: '' } as const] : []),
  ];
  const rows = entries.map((entry) => {
    const laneFor = (party: Party): number =>
      lanes.findIndex(
        (lane) => lane.party === party && (party !== 'server' || lane.title === laneOf(entry.event)),
      );
    const { from, to } = routeOf(entry);
    const touched = entry.event.kind === 'mcp' && entry.event.touched;
    const label = (touched ? `[${text.inspector.touched[touched]}] ` : '') + describe(entry, text).label;
    return {
      entry,
      label,
      from: laneFor(from),
      to: to && laneFor(to),
      reply: entry.role === 'result' || entry.role === 'error',
    };
  });
  return { lanes, rows };
}

/** Anything that Mermaid or HTML could read as syntax becomes a numbered character. */
function forMermaid(text: string): string {
  return (
    clip(text, 60)
      .replace(/[^\p{L}\p{N} _./,+=?!×…-]/gu, (character) => `#${character.codePointAt(0)};`)
      .trim() || '#32;'
  );
}

export function toMermaid(entries: readonly Entry[], text: Catalogue): string {
  const { lanes, rows } = layOut(entries, text);
  const lines = rows.map(({ entry, label, from, to, reply }) => {
    if (to === undefined) return `Note over p${from}: ${forMermaid(label)}`;
    const lost = entry.event.kind === 'mcp' && entry.event.touched === 'dropped';
    const head = lost ? 'x' : entry.role === 'notification' ? ')' : '>>';
    return `p${from}${reply ? '--' : '-'}${head}p${to}: ${forMermaid(label)}`;
  });
  const participants = lanes.map(({ title }, at) => `participant p${at} as ${forMermaid(title)}`);
  return `${['sequenceDiagram', ...participants, ...lines].join('\n  ')}\n`;
}

function svgText(x: number, y: number, colour: string, text: string, more = ''): string {
  const safe = text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" fill="${colour}"${more}>${safe}</text>`;
}

/** `all` is the whole trace, where a reply finds its request to be timed by. */
export function toSvg(entries: readonly Entry[], all: readonly Entry[], text: Catalogue): string {
  const { lanes, rows } = layOut(entries, text);
  const xOf = (lane: number): number => MARGIN + lane * LANE;
  const [width, height] = [xOf(lanes.length - 1) + MARGIN + 40, TOP + rows.length * ROW + 20];
  const heads = lanes.flatMap(({ party, title, role }, at) => [
    svgText(xOf(at), 26, COLOURS[party], clip(title, 24), ' font-size="15" font-weight="600"'),
    svgText(xOf(at), 44, COLOURS.outside, role, ' font-size="12"'),
    `<path d="M${xOf(at)} ${TOP - 10}V${height - 10}" stroke="${COLOURS.line}"/>`,
  ]);
  const body = rows.flatMap(({ entry, label, from, to, reply }, at) => {
    const [x, y] = [xOf(from), TOP + at * ROW + 26];
    if (to === undefined)
      return [svgText(x, y - 4, COLOURS.outside, clip(label, 28), ' font-style="italic"')];
    const colour = COLOURS[isFailure(entry) ? 'failed' : routeOf(entry).from];
    const [end, back] = [xOf(to), to > from ? -9 : 9];
    const duration = durationOf(entry, all);
    return [
      svgText((x + end) / 2, y - 7, colour, clip(label, Math.floor(Math.abs(end - x) / CHARACTER) - 2)),
      `<path d="M${x} ${y}H${end + back}" stroke="${colour}" stroke-width="1.5"${reply ? ' stroke-dasharray="5 4"' : ''}/>`,
      `<path d="M${end} ${y}l${back} -4.5v9z" fill="${colour}"/>`,
      ...(duration === undefined
        ? []
        : [svgText(width - 40, y + 4, COLOURS.outside, formatDuration(duration), ' font-size="11"')]),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" text-anchor="middle">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    '<g font-family="system-ui, sans-serif">',
    ...heads,
    '</g><g font-family="ui-monospace, Menlo, Consolas, monospace" font-size="13">',
    ...body,
    '</g></svg>\n',
  ].join('\n');
}

import { dig } from '../json';
import type { Connection } from './connection';
import { clip, isFinal, quote, type Message, type Report } from './message';

const MOST_TEMPLATES = 200;
const LONGEST_URI = 2000;
const NOT_FOUND = new Set<unknown>([-32602, -32002]);

function listedTemplates(): Set<string> {
  return new Set();
}

/** When a read fails, says why a listed template that nearly fits did not match. */
export function checkUriMiss(message: Message, connection: Connection): void {
  const { role, method, body, result, request, report } = message;
  if (method === 'resources/templates/list' && isFinal(message) && Array.isArray(result.resourceTemplates)) {
    const templates = connection.state(listedTemplates);
    if (request?.target === undefined) templates.clear();
    for (const listed of result.resourceTemplates.slice(0, MOST_TEMPLATES - templates.size)) {
      const template = dig(listed, 'uriTemplate');
      if (typeof template === 'string' && template.length <= LONGEST_URI) templates.add(template);
    }
  }
  const uri = request?.target;
  if (method !== 'resources/read' || role !== 'error' || !NOT_FOUND.has(dig(body, 'error', 'code'))) return;
  if (uri === undefined || uri.length > LONGEST_URI) return;
  const fits = [...connection.state(listedTemplates)].map((template) => fit(template, uri));
  // If one matches, it was the handler that found nothing.
  if (!fits.includes('match')) fits.find((miss) => typeof miss === 'function')?.(report);
}

type Fit = 'match' | 'unrelated' | ((report: Report) => void);

/** Lays the URI along the template's fixed text, and looks at what falls to each variable. */
function fit(template: string, uri: string): Fit {
  if (!uri.startsWith(template.split('{', 1)[0] ?? '')) return 'unrelated';
  const query = /\{\?([^{}]*)\}$/.exec(template);
  const [path = '', search = ''] = query ? uri.split('?', 2) : [uri];
  const [head = '', ...rest] = template.slice(0, query?.index).split(/\{([^{}]*)\}/);
  const shown = clip(template);
  let miss: Fit = 'match';
  let position = head.length;
  for (let part = 0; part < rest.length; part += 2) {
    const [variable = '', literal = ''] = rest.slice(part, part + 2);
    const isLast = part + 2 >= rest.length;
    const end = isLast ? path.length - literal.length : path.indexOf(literal, position);
    if (end < position || !path.startsWith(literal, end) || (!isLast && literal === '')) return 'unrelated';
    const value = path.slice(position, end);
    const separator = /^\w+$/.test(variable) ? /[/,]/.exec(value)?.[0] : undefined;
    if (value === '') miss = (report) => report('template-empty', ['error'], shown, variable);
    else if (separator)
      miss = (report) => report('template-separator', ['error'], shown, variable, quote(value), separator);
    position = end + literal.length;
  }
  if (position !== path.length) return 'unrelated';
  const wanted = query?.[1]?.split(',');
  const given = [...new URLSearchParams(search)].filter(([, value]) => value !== '').map(([name]) => name);
  if (miss !== 'match' || !wanted || given.join() === wanted.join()) return miss;
  return (report) => report('template-query', ['error'], shown, wanted.map((name) => `${name}=…`).join('&'));
}

import type { Catalogue } from '@/i18n/catalogue';
import { bodyOf, laneOf, type Entry } from './entry';
import type { HttpEvent, McpEvent } from './events';
import { dig, isObject, listAt, textAt, tryParse } from './json';
import { readAnswer, readAsk } from './model-body';

export interface Description {
  /** A few words, for an arrow. */
  label: string;
  /** One sentence in plain words. */
  summary: string;
}

type Words = Catalogue['wire'];

const LISTS = ['tools', 'resources', 'resourceTemplates', 'prompts', 'roots', 'tasks'] as const;

/** The start of a text, on one line. */
export function clip(text: string, length = 80): string {
  const start = text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
  return start.replace(/\s+/g, ' ') + (text.length > length ? '…' : '');
}

/** The tool, resource or prompt that a request is about, or the gist of a notification. */
export function subjectOf(body: unknown): string {
  const params = dig(body, 'params');
  const named = ['name', 'uri', 'progress', 'requestId', 'level']
    .map((key) => textAt(params, key))
    .find(Boolean);
  const total = textAt(params, 'total');
  return (named ?? textAt(params, 'argument', 'name')) + (total && `/${total}`);
}

function lookUp<Value>(table: Record<string, Value>, method: string): Value | undefined {
  return Object.hasOwn(table, method) ? table[method] : undefined;
}

/** In a sentence, JSON that would be cut off reads better as the names of its fields. */
function fieldsOf(text: string): string | undefined {
  const isWorthIt = text.length > 80 && text.length < 100_000 && text.startsWith('{');
  const json = isWorthIt ? tryParse(text) : undefined;
  return isObject(json) ? `JSON { ${clip(Object.keys(json).join(', '), 60)} }` : undefined;
}

function describeResult(result: unknown, method: string, from: string, words: Words): Description {
  const { replies } = words;
  const kind = textAt(result, 'resultType');
  if (kind === 'input_required') return { label: kind, summary: replies.inputRequired(from) };
  if (kind === 'task' || isObject(dig(result, 'task'))) return { label: 'task', summary: replies.task(from) };
  const status = method === 'tasks/get' && clip(textAt(result, 'status'));
  if (status) return { label: status, summary: replies.other(from, status) };
  if (method === 'server/discover' || method === 'initialize') {
    const version = textAt(result, 'protocolVersion') || textAt(result, 'supportedVersions', 0);
    return { label: words.capabilities, summary: replies.capabilities(from, clip(version)) };
  }
  const list = LISTS.find((key) => Array.isArray(dig(result, key)));
  const items = list ? listAt(result, list) : dig(result, 'completion', 'values');
  if (Array.isArray(items)) {
    const label = words.counts[list ?? 'values'](items.length);
    return { label, summary: replies.list(from, label) };
  }
  const action = clip(textAt(result, 'action'));
  if (action) return { label: action, summary: replies.action(action) };
  const first =
    dig(result, 'content', 0) ?? dig(result, 'contents', 0) ?? dig(result, 'messages', 0, 'content');
  const block = first ?? dig(result, 'content');
  const text = textAt(block, 'text');
  const gist = text ? `"${clip(text)}"` : clip(textAt(block, 'mimeType') || textAt(block, 'type'));
  if (dig(result, 'isError') === true) return { label: `isError ${gist}`, summary: replies.toolError(gist) };
  if (!gist) return { label: 'result', summary: replies.done(from, clip(method)) };
  const says = lookUp(replies.content, method) ?? replies.other;
  return { label: gist, summary: says(from, fieldsOf(text) ?? gist) };
}

function describeMessage(entry: Entry, event: McpEvent, server: string, words: Words): Description {
  const [from, to] = event.from === 'client' ? [words.host, server] : [server, words.host];
  const { role, method = '' } = entry;
  const body = bodyOf(entry);
  if (role === 'invalid') {
    return { label: clip(event.raw.trim()) || words.emptyLine, summary: words.invalid(from) };
  }
  if (event.partial && (role === 'result' || role === 'error')) {
    return { label: `${role} …`, summary: words.partial };
  }
  if (role === 'result') return describeResult(dig(body, 'result'), method, from, words);
  if (role === 'error') {
    const [code, message] = [clip(textAt(body, 'error', 'code')), clip(textAt(body, 'error', 'message'))];
    return {
      label: `${code} ${message}`.trim() || 'error',
      summary: words.replies.error(from, code, message),
    };
  }
  const subject = clip(subjectOf(body));
  const retry = role === 'request' && entry.thread !== undefined && entry.thread !== entry.index;
  const says = retry ? words.retry : lookUp(words.methods, method);
  return {
    label: `${clip(method)} ${subject}`.trim(),
    summary:
      says?.({ from, to, subject }) ??
      words.unknown[role === 'request' ? role : 'notification'](from, to, clip(method)),
  };
}

function describeModel(entry: Entry, { model }: Words): Description {
  const body = bodyOf(entry);
  if (entry.role === 'request') {
    const { tools, answered } = readAsk(body);
    if (answered.length === 0) return { label: model.question(tools), summary: model.asked(tools) };
    const label = answered.length === 1 ? 'tool_result' : `tool_result ×${answered.length}`;
    return { label, summary: model.given(answered.length) };
  }
  if (entry.role === 'error') {
    const message = clip(textAt(body, 'error', 'message'));
    return { label: clip(textAt(body, 'error', 'type')) || 'error', summary: model.failed(message) };
  }
  const { calls, stopReason } = readAnswer(body);
  if (calls.length === 0) return { label: clip(stopReason) || 'message', summary: model.answered };
  const names = clip([...new Set(calls.map(({ name }) => name))].join(', '));
  return {
    label: `tool_use ${calls.length > 1 ? `×${calls.length} ` : ''}${names}`,
    summary: model.wants(names),
  };
}

function describeHttp(event: HttpEvent, server: string, { http, host, authSteps }: Words): Description {
  const [, site = '', path = ''] = /^(?:\w+:\/\/([^/?#]*))?([^?#]*)/.exec(event.url) ?? [];
  const own = event.purpose === 'mcp';
  const [asker, asked] = [event.purpose === 'fetch' ? server : host, own ? server : clip(site)];
  const method = clip(event.method);
  if (event.status === undefined) {
    const step = lookUp(authSteps, event.step ?? '');
    if (step) return { label: step, summary: http.request(asker, asked, method) };
    const target = event.purpose === 'fetch' ? site + path : path || '/';
    return { label: `${method} ${clip(target)}`, summary: http.request(asker, asked, method) };
  }
  if (event.status === 0) return { label: http.noReply, summary: http.failed(asked, clip(event.raw)) };
  return { label: `HTTP ${event.status}`, summary: http.response(asked, event.status) };
}

function describeEvent(entry: Entry, words: Words): Description {
  const { event } = entry;
  const server = clip(laneOf(event) ?? '', 40);
  switch (event.kind) {
    case 'mcp':
      return describeMessage(entry, event, server, words);
    case 'model':
      return describeModel(entry, words);
    case 'http':
      return describeHttp(event, server, words);
    case 'process': {
      const label = words.process[event.state](server, event.exitCode);
      return { label, summary: label };
    }
    default:
      return { label: clip(event.raw, 200), summary: words[event.kind](server, clip(event.raw)) };
  }
}

/** Parses the entry's text, so keep the answer while it is on show. */
export function describe(entry: Entry, { wire }: Catalogue): Description {
  const { label, summary } = describeEvent(entry, wire);
  // A sentence may start with a server's name, whose case must stay.
  const capital = summary.startsWith(wire.host) ? summary.charAt(0).toUpperCase() : summary.charAt(0);
  return { label, summary: capital + summary.slice(1) };
}

export function formatDuration(ms: number): string {
  if (ms < 1) return '<1 ms';
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  return ms < 100_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
}

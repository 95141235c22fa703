import { describe, expect, test } from 'vitest';
import { Checker } from '@/wire/findings/checker';
import { PROTOCOL_VERSIONS } from '@/wire/events';
import { Trace } from '@/wire/trace';
import { CARDS } from './course-map';
import { readLessonText } from './lesson-text';
import { loadLesson } from './load-lesson';
import { loadBook } from './reference';

const samples = import.meta.glob('../content/lessons/*/*/samples.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const builtIn = Object.values(
  import.meta.glob('../content/{servers,hosts}/*/*.ts', { query: '?raw', import: 'default', eager: true }),
);
const figures = Object.keys(import.meta.glob('../features/lesson/figures/*Figure.tsx'));

const fencesOf = (markdown) =>
  [...markdown.matchAll(/^ *```(.*)\n([^]*?)^ *```/gm)].map(([, info, code]) => ({ info, code }));
const squeeze = (code) => code.replace(/\s+/g, '');

function stepsOf(markdown) {
  const { goals, hints, takeaway, more } = readLessonText(markdown);
  return {
    goals: Object.entries(goals).map(([id, { choices }]) => [id, choices.map((choice) => choice.id)]),
    hints: hints.length,
    endings: [takeaway !== '', more !== ''],
    fences: fencesOf(markdown).map(({ info }) => info),
  };
}

/** The errors that the inspector finds in a message, sent in a conversation of its era. */
function errorsIn(raw, era, method) {
  const message = JSON.parse(raw);
  const version = PROTOCOL_VERSIONS[era];
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': version,
    'io.modelcontextprotocol/clientCapabilities': {
      elicitation: { form: {}, url: {} },
      sampling: {},
      roots: {},
    },
  };
  const prelude =
    era === 'modern' ? { method: method ?? 'tools/list', params: { _meta } } : { method: method ?? 'ping' };
  const isFromServer =
    !message.method ||
    /^(notifications\/(?!cancelled|initialized|roots)|elicitation|sampling|roots)/.test(message.method);
  const trace = new Trace();
  const checker = new Checker();
  const send = (from, text) =>
    checker.check(trace.add({ kind: 'mcp', time: 0, connection: 'c', from, raw: text }));
  if (message.method !== 'initialize')
    send('client', JSON.stringify({ jsonrpc: '2.0', id: method ? message.id : 'prelude', ...prelude }));
  return send(isFromServer ? 'server' : 'client', JSON.stringify(message))
    .filter(({ level }) => level === 'error')
    .map(({ rule, path }) => `${rule} at ${path.join('.')}`);
}

test('the check of messages tells the eras apart', () => {
  const reply = '{"jsonrpc":"2.0","id":1,"result":{"content":[]}}';
  expect(errorsIn(reply, 'legacy', 'tools/call')).toEqual([]);
  expect(errorsIn(reply, 'modern', 'tools/call')).not.toEqual([]);
});

test('no two lessons share a slug', () => {
  expect(new Set(CARDS.map(({ slug }) => slug)).size).toBe(CARDS.length);
});

test.each(['glossary', 'troubleshooting'])(
  'the %s has the same entries in both languages, and each leads to a lesson',
  async (book) => {
    const [en, zh] = await Promise.all(
      ['en', 'zh'].map(async (language) =>
        (await loadBook(book, language)).map(({ id, lesson }) => [id, lesson]),
      ),
    );
    expect(zh).toEqual(en);
    expect(CARDS.map(({ slug }) => slug)).toEqual(expect.arrayContaining(en.map(([, lesson]) => lesson)));
  },
);

const glossary = await loadBook('glossary', 'en');

describe.each(CARDS)('$slug', async ({ slug, folder }) => {
  const lesson = await loadLesson(slug);
  const texts = Object.values(lesson.text);
  const fences = texts.flatMap(fencesOf);

  test('words every goal, with the same steps in both languages', () => {
    const { goals, hints, takeaway } = readLessonText(lesson.text.en);
    expect(stepsOf(lesson.text.zh)).toEqual(stepsOf(lesson.text.en));
    expect(Object.keys(goals)).toEqual(lesson.plan.goals.map(({ id }) => id));
    const unanswerable = lesson.plan.goals.filter(
      ({ id, kind, answer }) =>
        kind === 'choice' && !goals[id].choices.some((choice) => choice.id === answer),
    );
    expect(unanswerable).toEqual([]);
    expect([hints.length > 0, takeaway !== '', lesson.plan.spec !== undefined]).toEqual([true, true, true]);
  });

  test('gets to the goals within 250 words', () => {
    const prose = readLessonText(lesson.text.en).body.replace(/```[^]*?```/g, '');
    expect(prose.split(/\s+/).filter((word) => /\w/.test(word)).length).toBeLessThanOrEqual(250);
  });

  test('shows only code that is type-checked', () => {
    const files = [lesson.start, lesson.solution].flatMap((projects) =>
      Object.values(projects).flatMap(Object.values),
    );
    const checked = squeeze([...files, ...builtIn, samples[`${folder}samples.ts`]].join('\n'));
    const unchecked = fences.filter(
      ({ info, code }) =>
        /^(ts|js|typescript|javascript)\b/.test(info) && (info !== 'ts' || !checked.includes(squeeze(code))),
    );
    expect(unchecked).toEqual([]);
  });

  test('shows only messages that are valid for their era', () => {
    const errors = fences
      .filter(({ info, code }) => info.startsWith('json') && code.includes('"jsonrpc"'))
      .flatMap(({ info, code }) => {
        const [, era, method] = info.split(' ');
        return era in PROTOCOL_VERSIONS ? errorsIn(code, era, method) : [`no era for ${code}`];
      });
    expect(errors).toEqual([]);
  });

  test('links only to terms, lessons and figures that exist', () => {
    const terms = texts.flatMap((text) => [...text.matchAll(/#\/glossary\/([^)]*)/g)].map(([, id]) => id));
    expect(glossary.map(({ id }) => id)).toEqual(expect.arrayContaining(terms));
    const linked = texts.flatMap((text) =>
      [...text.matchAll(/\(#\/learn\/([^)]*)\)/g)].map(([, target]) => target),
    );
    expect(linked.filter((target) => !CARDS.some((card) => card.slug === target))).toEqual([]);
    const named = fences
      .filter(({ info }) => info === 'figure')
      .map(({ code }) => `/${code.trim()}Figure.tsx`);
    expect(named.filter((name) => !figures.some((path) => path.endsWith(name)))).toEqual([]);
  });
});

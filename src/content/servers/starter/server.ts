// An MCP server offers tools. A tool is a name, a description for the model to read,
// a schema for its arguments, and a function. Edit anything: the server restarts by itself.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Parser } from 'expr-eval-fork';
import * as z from 'zod';

function createServer() {
  const server = new McpServer({ name: 'starter', version: '1.0.0' });

  // A tool can wrap a library that already exists.
  server.registerTool(
    'calculate',
    {
      description:
        'Evaluate a maths expression. Knows + - * / % ^, pi, e, sqrt, sin, cos, tan, abs, round, ' +
        'ln, log2, log10, log(x, base) and factorial(n).',
      inputSchema: z.object({
        expression: z.string().describe('For example: sqrt(144) + 10^2'),
      }),
      // A hint to the host that calling this changes nothing.
      annotations: { readOnlyHint: true },
    },
    ({ expression }) => {
      const result = evaluate(expression);
      return { content: [{ type: 'text', text: String(result) }] };
    },
  );

  // A real server would call a weather API here. This one makes its numbers up from the name.
  server.registerTool(
    'get_weather',
    {
      description: 'Get sample weather for a city. The data is invented, not a real report.',
      inputSchema: z.object({ city: z.string().trim().min(1).describe('For example: Tokyo') }),
      annotations: { readOnlyHint: true },
    },
    ({ city }) => {
      let seed = 0;
      for (const byte of new TextEncoder().encode(city.toLowerCase())) seed = (seed * 31 + byte) % 9973;
      const sky = ['sunny', 'partly cloudy', 'cloudy', 'light rain', 'windy'][seed % 5];
      const report = `${city}: ${8 + (seed % 24)}°C, ${sky}, humidity ${35 + (seed % 53)}%`;
      return { content: [{ type: 'text', text: `${report} (invented sample data)` }] };
    },
  );

  // A tool can change things. Notes go to a file, so they outlive a restart.
  server.registerTool(
    'save_note',
    {
      description: 'Save a note under a key. A note that already has this key is replaced.',
      inputSchema: z.object({
        key: z.string().min(1).describe('A short name for the note'),
        content: z.string().describe('The text to keep'),
      }),
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
    },
    async ({ key, content }) => {
      await inTurn(async () => writeNotes((await readNotes()).set(key, content)));
      return { content: [{ type: 'text', text: `Saved the note "${key}".` }] };
    },
  );

  server.registerTool(
    'get_note',
    {
      description: 'Read the note that was saved under a key.',
      inputSchema: z.object({ key: z.string().describe('The name that the note was saved under') }),
      annotations: { readOnlyHint: true },
    },
    async ({ key }) => {
      const notes = await inTurn(readNotes);
      const note = notes.get(key);
      if (note !== undefined) return { content: [{ type: 'text', text: note }] };

      // The model reads a tool error, so say what would work instead.
      const known = [...notes.keys()].join(', ') || '(none)';
      return {
        isError: true,
        content: [{ type: 'text', text: `There is no note "${key}". Known keys: ${known}` }],
      };
    },
  );

  // A tool with no parameters needs no schema.
  server.registerTool(
    'list_notes',
    { description: 'List the keys of all saved notes.', annotations: { readOnlyHint: true } },
    async () => {
      const keys = [...(await inTurn(readNotes)).keys()];
      return { content: [{ type: 'text', text: keys.join('\n') || 'No notes are saved yet.' }] };
    },
  );

  // A model has no clock. A tool can lend it one.
  server.registerTool(
    'get_datetime',
    {
      description: 'Get the current date, time and weekday in UTC, and the Unix timestamp.',
      annotations: { readOnlyHint: true },
    },
    () => {
      const now = new Date();
      const answer = {
        date: now.toISOString().slice(0, 10),
        time: now.toISOString().slice(11, 19),
        timezone: 'UTC',
        weekday: now.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' }),
        timestamp: Math.floor(now.getTime() / 1000),
      };
      return { content: [{ type: 'text', text: JSON.stringify(answer) }] };
    },
  );

  // Splitting at spaces would miscount Chinese. Intl.Segmenter knows where words end.
  server.registerTool(
    'word_count',
    {
      description: 'Count the words, characters and sentences of a text in any language.',
      inputSchema: z.object({ text: z.string().max(20_000).describe('The text to count') }),
      annotations: { readOnlyHint: true },
    },
    ({ text }) => {
      const split = (granularity: 'word' | 'grapheme' | 'sentence') =>
        Array.from(new Intl.Segmenter('en', { granularity }).segment(text));
      const counts = {
        words: split('word').filter((part) => part.isWordLike).length,
        characters: split('grapheme').length,
        sentences: split('sentence').filter((part) => part.segment.trim()).length,
      };
      return { content: [{ type: 'text', text: JSON.stringify(counts) }] };
    },
  );

  return server;
}

// Arguments come from a model, so they never go to eval(). This parser only does maths.
const maths = new Parser({ allowMemberAccess: false, operators: { assignment: false, fndef: false } });
Object.assign(maths.consts, { pi: Math.PI, e: Math.E });
delete maths.unaryOps.log; // The library's own log takes no base.
maths.functions.log = (x: number, base = Math.E) => Math.log(x) / Math.log(base);
maths.functions.factorial = maths.functions.fac;

// When a tool throws, the SDK turns the message into a tool error.
function evaluate(expression: string): number {
  const value = maths.evaluate(expression.replaceAll('**', '^'));
  if (!Number.isFinite(value)) throw new Error(`The result of ${expression} is not a finite number.`);
  // Fifteen digits hide binary rounding, so that 0.1 + 0.2 is 0.3.
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

// A Map takes any key. A plain object would trip over keys such as "constructor".
async function readNotes(): Promise<Map<string, string>> {
  const json = await readFile('data/notes.json', 'utf8').catch((error) => {
    if (error.code === 'ENOENT') return '{}'; // No note has been saved yet.
    throw error;
  });
  return new Map(Object.entries<string>(JSON.parse(json)));
}

async function writeNotes(notes: Map<string, string>) {
  await mkdir('data', { recursive: true });
  await writeFile('data/notes.json', JSON.stringify(Object.fromEntries(notes), null, 2));
}

// A model can make several calls at once. They take turns with the file, or one would undo another.
let lastTurn: Promise<unknown> = Promise.resolve();
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work, work);
  lastTurn = turn;
  return turn;
}

// Requests arrive on stdin and replies leave on stdout. To log, use console.error.
serveStdio(createServer);

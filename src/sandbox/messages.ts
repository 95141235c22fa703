import * as z from 'zod';
import type { Linked } from './link';
import type { Program } from './process';

const id = z.number();
const bytes = z.instanceof(Uint8Array);
const headers = z.array(z.tuple([z.string(), z.string()]));

/** HTTP in either direction: the program's `fetch`, and requests for its handler. */
const tunnelMessage = z.discriminatedUnion('step', [
  z.object({ step: z.literal('request'), id, url: z.string(), method: z.string(), headers, body: bytes }),
  z.object({ step: z.literal('abort'), id }),
  z.object({
    step: z.literal('response'),
    id,
    status: z.number(),
    statusText: z.string(),
    headers,
    hasBody: z.boolean(),
  }),
  z.object({ step: z.literal('chunk'), id, bytes }),
  z.object({ step: z.literal('end'), id, error: z.string().optional() }),
]);

/** An import that cannot be met, which the page puts into words. */
const importFault = z.object({
  kind: z.enum(['library', 'file', 'export']),
  specifier: z.string(),
  name: z.string().optional(),
});

const failure = z.object({
  message: z.string(),
  stack: z.string().optional(),
  location: z.object({ file: z.string(), line: z.int().min(1), column: z.int().min(1) }).optional(),
  importFault: importFault.optional(),
});

const fromWorker = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['stdout', 'stderr']), text: z.string() }),
  z.object({ type: z.literal('interface'), value: z.enum(['stdio', 'http', 'none']) }),
  z.object({ type: z.literal('file'), path: z.string(), bytes: bytes.optional() }),
  z.object({ type: z.literal('need'), library: z.string() }),
  z.object({ type: z.literal('http'), message: tunnelMessage }),
  z.object({
    type: z.literal('start-child'),
    id,
    command: z.string(),
    args: z.array(z.string()),
    env: z.record(z.string(), z.string()),
    inheritsStderr: z.boolean(),
  }),
  z.object({ type: z.literal('child-stdin'), id, text: z.string().optional() }),
  z.object({ type: z.literal('kill-child'), id }),
  z.object({ type: z.literal('exit'), code: z.int(), failure: failure.optional() }),
]);

/** A program can get hold of its worker's port, so nothing that comes over it is taken on trust. */
export const batchSchema = z.array(fromWorker);

export type TunnelMessage = z.infer<typeof tunnelMessage>;
export type ImportFault = z.infer<typeof importFault>;
export type Failure = z.infer<typeof failure>;
export type FromWorker = z.infer<typeof fromWorker>;

export type ToWorker =
  | { type: 'define'; code: Blob }
  | { type: 'warm'; libraries: string[] }
  | { type: 'run'; program: Program; scripts: Linked['scripts'] }
  | { type: 'provided'; library: string }
  /** No text closes stdin. */
  | { type: 'stdin'; text?: string }
  | { type: 'file'; path: string; bytes: Uint8Array | undefined }
  | { type: 'http'; message: TunnelMessage }
  | { type: 'child'; id: number; event: ChildEvent };

export type ChildEvent =
  | { name: 'spawn' }
  | { name: 'error'; message: string }
  | { name: 'stdout' | 'stderr'; text: string }
  | { name: 'exit'; code: number };

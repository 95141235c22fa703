import * as z from 'zod';
import type { TraceEvent } from '../events';

const recorded = { time: z.number(), raw: z.string() };
const onConnection = {
  ...recorded,
  connection: z.string(),
  server: z.string().optional(),
  byHost: z.boolean().optional(),
};

const eventSchema = z.discriminatedUnion('kind', [
  z.object({
    ...onConnection,
    kind: z.literal('mcp'),
    from: z.enum(['client', 'server']),
    cause: z.string().optional(),
    exchange: z.string().optional(),
    touched: z.enum(['composed', 'edited', 'dropped', 'delayed']).optional(),
    original: z.string().optional(),
    partial: z.boolean().optional(),
  }),
  z.object({
    ...recorded,
    kind: z.literal('model'),
    from: z.enum(['host', 'model']),
    exchange: z.string(),
    model: z.string(),
    api: z.literal('openai').optional(),
  }),
  z.object({ ...onConnection, kind: z.enum(['stderr', 'stdout']) }),
  z.object({
    ...onConnection,
    kind: z.literal('http'),
    purpose: z.enum(['mcp', 'fetch']),
    exchange: z.string(),
    method: z.string(),
    url: z.string(),
    status: z.number().optional(),
    headers: z.record(z.string(), z.string()),
  }),
  z.object({
    ...onConnection,
    kind: z.literal('process'),
    state: z.enum(['started', 'stopped', 'exited']),
    exitCode: z.number().optional(),
  }),
]) satisfies z.ZodType<TraceEvent>;

/** Fields that it does not know are allowed, and so survive an import and an export. */
export function isTraceEvent(value: unknown): value is TraceEvent {
  return eventSchema.safeParse(value).success;
}

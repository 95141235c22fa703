// Tools that change things, and resources that say when they have changed.
// Subscribe to a month, add an event to it, and watch for notifications/resources/updated.
import {
  type McpRequestContext,
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { addEmail, addEvent, busyMonths, monthsOf, readEvents, readOutbox, yearsOf } from './store.js';

const NOTICE = 'Invented sample data';
const OUTBOX = 'calendar://outbox';
const JSON_TYPE = 'application/json';

function createServer({ era }: McpRequestContext) {
  const server = new McpServer(
    { name: 'calendar', version: '1.0.0' },
    { capabilities: { resources: { subscribe: true } } },
  );

  // Clients of 2026-07-28 use subscriptions/listen, and the SDK tracks who listens to what.
  // Older clients use resources/subscribe, and the tracking is left to us.
  const subscribed = new Set<string>();
  server.server.setRequestHandler('resources/subscribe', ({ params }) => {
    subscribed.add(params.uri);
    return {};
  });
  server.server.setRequestHandler('resources/unsubscribe', ({ params }) => {
    subscribed.delete(params.uri);
    return {};
  });
  async function announce(uri: string) {
    if (era === 'modern' || subscribed.has(uri)) await server.server.sendResourceUpdated({ uri });
  }

  server.registerTool(
    'createCalendarEvent',
    {
      title: 'Add an event',
      description: 'Add an event of one or more whole days to the sample calendar.',
      inputSchema: z.object({
        title: z.string().trim().min(1),
        startDate: z.iso.date().describe('The first day'),
        endDate: z.iso.date().describe('The last day'),
      }),
      annotations: { readOnlyHint: false, destructiveHint: false },
    },
    async (event) => {
      if (event.endDate < event.startDate) throw new Error('endDate must not be before startDate.');
      const months = monthsOf(event);
      if (months.length > 24) throw new Error('An event can span 24 months at most.');

      const listed = busyMonths();
      addEvent(event);
      for (const month of months) await announce(`calendar://my-calendar/${month}`);
      for (const year of yearsOf(months)) await announce(`calendar://events/${year}`);
      // A month that was empty is new to resources/list, which is a different kind of change.
      if (months.some((month) => !listed.includes(month))) server.sendResourceListChanged();

      const text = `Added "${event.title}", ${event.startDate} to ${event.endDate}, to the sample calendar.`;
      return { content: [{ type: 'text', text }] };
    },
  );

  server.registerTool(
    'sendEmail',
    {
      title: 'Send an email',
      description: 'Put an email in the sample outbox. Nothing is really sent.',
      inputSchema: z.object({ to: z.email(), subject: z.string(), body: z.string() }),
      annotations: { readOnlyHint: false, destructiveHint: false },
    },
    async (email) => {
      addEmail(email);
      await announce(OUTBOX);
      const text = `The email to ${email.to} is in the sample outbox. Nothing was really sent.`;
      return { content: [{ type: 'text', text }] };
    },
  );

  server.registerResource(
    'month',
    new ResourceTemplate('calendar://my-calendar/{month}', {
      // "list" puts some of a template's URIs into resources/list.
      list: () => ({
        resources: busyMonths().map((month) => ({
          uri: `calendar://my-calendar/${month}`,
          name: month,
          title: `My calendar, ${month}`,
        })),
      }),
      complete: { month: (typed) => busyMonths().filter((month) => month.startsWith(typed)) },
    }),
    { title: 'My calendar', description: `The events of one month. ${NOTICE}.`, mimeType: JSON_TYPE },
    (uri, { month }) => eventsIn(uri, String(month), /^\d{4}-(0[1-9]|1[0-2])$/, '2027-06'),
  );

  server.registerResource(
    'year',
    new ResourceTemplate('calendar://events/{year}', {
      list: undefined,
      complete: { year: (typed) => yearsOf(busyMonths()).filter((year) => year.startsWith(typed)) },
    }),
    { title: 'Events of a year', description: `The events of one year. ${NOTICE}.`, mimeType: JSON_TYPE },
    (uri, { year }) => eventsIn(uri, String(year), /^\d{4}$/, '2027'),
  );

  server.registerResource(
    'outbox',
    OUTBOX,
    { title: 'Outbox', description: 'What sendEmail would have sent.', mimeType: JSON_TYPE },
    (uri) => asJson(uri, { notice: 'None of these was really sent', emails: readOutbox() }),
  );

  return server;
}

function eventsIn(uri: URL, period: string, format: RegExp, example: string) {
  if (!format.test(period)) throw new ResourceNotFoundError(uri.href, `Write "${period}" as in ${example}.`);
  const events = readEvents().filter((event) => monthsOf(event).some((month) => month.startsWith(period)));
  return asJson(uri, { notice: NOTICE, period, events });
}

function asJson(uri: URL, value: unknown) {
  return { contents: [{ uri: uri.href, mimeType: JSON_TYPE, text: JSON.stringify(value, null, 2) }] };
}

serveStdio(createServer);

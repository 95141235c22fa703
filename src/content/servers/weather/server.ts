// The same forecast, offered twice. As a tool, the model decides when to ask for it.
// As a resource, the application or the user does.
import { McpServer, ResourceNotFoundError, ResourceTemplate } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const DAY_MS = 24 * 60 * 60 * 1000;
const NOTICE = 'Invented sample data';
const CITIES = ['Barbados', 'Barcelona', 'London', 'New York', 'Paris', 'Park City', 'Shanghai', 'Tokyo'];

function createServer() {
  const server = new McpServer({ name: 'weather', version: '1.0.0' });

  server.registerTool(
    'checkWeather',
    {
      title: 'Check the weather',
      description: 'Get a sample forecast for a city. The data is invented, not a real forecast.',
      inputSchema: z.object({
        city: z.string().trim().min(1).describe('For example: Barcelona'),
        date: z.iso.date().describe('The first day'),
        days: z.int().min(1).max(14).default(1).describe('How many days to cover'),
      }),
      annotations: { readOnlyHint: true },
    },
    ({ city, date, days }) => {
      const forecast = datesFrom(Date.parse(date), days).map((day) => forecastFor(city, day));
      return { content: [{ type: 'text', text: JSON.stringify({ notice: NOTICE, city, forecast }) }] };
    },
  );

  server.registerResource(
    'forecast',
    new ResourceTemplate('weather://forecast/{city}/{date}', {
      // There are too many forecasts to list, so the template offers completion instead.
      list: undefined,
      complete: {
        city: (typed) => CITIES.filter((city) => city.toLowerCase().startsWith(typed.toLowerCase())),
        date: (typed) => datesFrom(Date.now(), 7).filter((date) => date.startsWith(typed)),
      },
    }),
    { title: 'Forecast', description: `One day in one city. ${NOTICE}.`, mimeType: 'application/json' },
    (uri, { city, date }) => {
      // The SDK checks a tool's arguments against its schema. A URI's variables are ours to check.
      const day = z.iso.date().safeParse(date);
      if (!day.success) throw new ResourceNotFoundError(uri.href, 'Write the date as in 2027-06-15.');
      const name = decodeURIComponent(String(city)); // New%20York is New York.
      const text = JSON.stringify({ notice: NOTICE, city: name, ...forecastFor(name, day.data) }, null, 2);
      return { contents: [{ uri: uri.href, mimeType: 'application/json', text }] };
    },
  );

  return server;
}

function datesFrom(start: number, count: number): string[] {
  return Array.from({ length: count }, (_, day) => new Date(start + day * DAY_MS).toISOString().slice(0, 10));
}

// A real server would call a weather API here. These numbers come from the name and the season.
function forecastFor(city: string, date: string) {
  const bytes = new TextEncoder().encode(date + city.toLowerCase());
  const seed = bytes.reduce((sum, byte) => (sum * 31 + byte) % 9973, 0);
  const monthsFromJuly = Math.abs(new Date(date).getUTCMonth() - 6);
  const highC = 27 - 3 * monthsFromJuly + (seed % 6);
  const sky = ['sunny', 'sunny', 'partly cloudy', 'cloudy', 'showers'][seed % 5];
  return { date, sky, highC, lowC: highC - 6 - (seed % 4) };
}

serveStdio(createServer);

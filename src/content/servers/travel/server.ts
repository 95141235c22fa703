// A server can offer three things, and each has a different owner.
// The model decides when to call a tool. The application decides which resources to read.
// The user decides when to run a prompt.
import { completable, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { completeCity } from './places.js';
import { addResources } from './resources.js';
import { addTools } from './tools.js';

function createServer() {
  const server = new McpServer(
    { name: 'travel', version: '1.0.0' },
    { instructions: 'Flights, hotels and prices are invented samples. Say so when you quote them.' },
  );

  addTools(server);
  addResources(server);

  // A prompt is a message with blanks to fill in. Its arguments are always strings.
  server.registerPrompt(
    'plan-vacation',
    {
      title: 'Plan a vacation',
      description: 'Plan a trip from flights to the confirmation email.',
      argsSchema: z.object({
        destination: completable(z.string().describe('A city, such as Barcelona'), completeCity),
        departure_date: z.string().describe('For example: 2027-06-15'),
        return_date: z.string().describe('For example: 2027-06-22'),
        budget: z.string().optional().describe('In US dollars, for the whole trip'),
        travelers: z.string().optional().describe('How many people are going'),
        interests: z.string().optional().describe('For example: architecture, food'),
      }),
    },
    ({ destination, departure_date, return_date, budget, travelers, interests }) => {
      const lines = [
        `Plan a vacation in ${destination} from ${departure_date} to ${return_date}.`,
        `Travelers: ${travelers || 1}.`,
        budget && `Budget: ${budget} US dollars in all.`,
        interests && `Interests: ${interests}.`,
        'Take account of any calendar, preferences and past trips that I attached.',
        'Search for flights and check the weather. Then book a hotel within the budget, ' +
          'add the trip to my calendar and email me a confirmation.',
      ];
      const text = lines.filter(Boolean).join('\n');
      return { messages: [{ role: 'user', content: { type: 'text', text } }] };
    },
  );

  return server;
}

serveStdio(createServer);

// Tools: what the model can do.
import { acceptedContent, inputRequired, inputResponse, type McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { findPlace, unknownPlace } from './places.js';
import { flightsBetween, hotels, NOTICE } from './sample-data.js';

const DAY_MS = 24 * 60 * 60 * 1000;

const confirmation = z.object({ confirm: z.boolean().default(true).meta({ title: 'Book this hotel' }) });

export function addTools(server: McpServer) {
  server.registerTool(
    'searchFlights',
    {
      title: 'Search flights',
      description:
        'Find one-way flights, cheapest first, priced per person. The flights are invented samples.',
      inputSchema: z.object({
        origin: z.string().describe('A city or an airport code, such as NYC'),
        destination: z.string().describe('A city or an airport code, such as Barcelona'),
        date: z.iso.date().describe('The day of departure'),
      }),
      annotations: { readOnlyHint: true },
    },
    ({ origin, destination, date }) => {
      const from = placeNamed(origin);
      const flights = flightsBetween(from, placeNamed(destination), date);
      if (flights.length === 0) {
        throw new Error(`No sample flight goes there. From ${from.code}, try ${from.routes.join(', ')}.`);
      }
      flights.sort((a, b) => a.priceUsd - b.priceUsd);
      return { content: [{ type: 'text', text: JSON.stringify({ notice: NOTICE, date, flights }) }] };
    },
  );

  server.registerTool(
    'bookHotel',
    {
      title: 'Book a hotel',
      description:
        'Book the best hotel that fits a budget, once the user confirms. ' +
        'The hotels are invented samples and nothing is really booked.',
      inputSchema: z.object({
        city: z.string().describe('For example: Barcelona'),
        checkIn: z.iso.date(),
        checkOut: z.iso.date(),
        guests: z.int().min(1).max(20).default(1),
        budget: z.number().min(0).optional().describe('The most to spend on the whole stay, in US dollars'),
      }),
      annotations: { readOnlyHint: false, destructiveHint: false },
    },
    ({ city, checkIn, checkOut, guests, budget = Infinity }, context) => {
      const place = placeNamed(city);
      const nights = (Date.parse(checkOut) - Date.parse(checkIn)) / DAY_MS;
      if (nights < 1) throw new Error('checkOut must be after checkIn.');

      const offers = hotels.map(({ name, usdPerRoomNight }) => ({
        hotel: name,
        totalUsd: usdPerRoomNight * nights * Math.ceil(guests / 2),
      }));
      const offer = offers.find(({ totalUsd }) => totalUsd <= budget);
      if (!offer)
        throw new Error(`No hotel fits $${budget}. The cheapest costs $${offers.at(-1)?.totalUsd}.`);

      // This function runs twice. The first time there is no answer yet, so it returns a question.
      const answers = context.mcpReq.inputResponses;
      if (inputResponse(answers, 'booking').kind === 'missing') {
        const message = `Book ${offer.hotel} in ${place.city}, ${checkIn} to ${checkOut}, for $${offer.totalUsd}? (${NOTICE})`;
        return inputRequired({
          inputRequests: { booking: inputRequired.elicit({ message, requestedSchema: confirmation }) },
        });
      }

      // The second time, the answer has come. Only a clear yes books anything.
      if (!acceptedContent(answers, 'booking', confirmation)?.confirm) {
        throw new Error('The user did not confirm, so nothing was booked.');
      }
      const reference = `${place.code}-${checkIn.replaceAll('-', '')}`;
      const booking = {
        notice: NOTICE,
        reference,
        ...offer,
        city: place.city,
        checkIn,
        checkOut,
        nights,
        guests,
      };
      return { content: [{ type: 'text', text: JSON.stringify(booking) }] };
    },
  );
}

// When a tool throws, the SDK turns the message into a tool error that the model can learn from.
function placeNamed(name: string) {
  const place = findPlace(name);
  if (!place) throw new Error(unknownPlace(name));
  return place;
}

// Everything here is invented. A real server would ask an airline, a hotel chain or a database.
import type { Place } from './places.js';

export const NOTICE = 'Invented sample data';

/** The same text always gives the same number, so answers can be repeated. */
function seedOf(text: string): number {
  return new TextEncoder().encode(text).reduce((seed, byte) => (seed * 31 + byte) % 9973, 0);
}

export function flightsBetween(from: Place, to: Place, date = '') {
  if (!from.routes.includes(to.code)) return [];
  const route = seedOf(from.code + to.code);
  return ['08:15', '13:40', '19:05'].map((departs, index) => ({
    flight: `GB${100 + (route % 800) + index}`,
    from: from.code,
    to: to.code,
    departs,
    priceUsd: 240 + (route % 120) + (seedOf(departs + date) % 90),
  }));
}

/** The best hotel comes first. A room sleeps two. */
export const hotels = [
  { name: 'Grand Prism Hotel', usdPerRoomNight: 320 },
  { name: 'Lantern Court Hotel', usdPerRoomNight: 180 },
  { name: 'Little Window Guesthouse', usdPerRoomNight: 85 },
];

export const activities = new Map([
  ['museums', ['Morning at the museum of modern art', 'Guided tour of the history museum']],
  ['food', ['Tasting walk through the old market', 'Evening cooking class']],
  ['outdoors', ['Sunrise hike to the viewpoint', 'Half-day bicycle tour']],
]);

export const preferences = {
  notice: NOTICE,
  homeAirport: 'JFK',
  seat: 'aisle',
  hotel: 'quiet, within walking distance of the centre',
  interests: ['architecture', 'food', 'beaches'],
  email: 'traveller@example.com',
};

export const pastTrip = `# Spain, 2023

${NOTICE}.

- **Route:** four nights in Madrid, then three in Seville
- **Liked:** food markets, early museum visits, the fast train
- **Would change:** the hotel above a bar, and sightseeing at noon
- **Spent:** 2,650 dollars for two
`;

export const checklist = [
  'Travel checklist',
  NOTICE,
  '1. Passport, valid for six more months',
  '2. Travel insurance',
  '3. Plug adapter',
];

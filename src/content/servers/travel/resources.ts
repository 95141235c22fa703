// Resources: what the application can read, and hand to the model as context.
import { type McpServer, ResourceNotFoundError, ResourceTemplate } from '@modelcontextprotocol/server';
import { makePdf } from './pdf.js';
import { completeCity, completeDestination, completeOrigin, findPlace, unknownPlace } from './places.js';
import { activities, checklist, flightsBetween, NOTICE, pastTrip, preferences } from './sample-data.js';

const JSON_TYPE = 'application/json';

export function addResources(server: McpServer) {
  // A direct resource has one fixed URI, and appears in resources/list.
  server.registerResource(
    'preferences',
    'travel://preferences/europe',
    { title: 'Preferences for Europe', description: `How I like to travel. ${NOTICE}.`, mimeType: JSON_TYPE },
    (uri) => asJson(uri, preferences),
  );

  server.registerResource(
    'past-trip',
    'travel://past-trips/Spain-2023',
    { title: 'Spain, 2023', description: `Notes from a past trip. ${NOTICE}.`, mimeType: 'text/markdown' },
    (uri) => ({ contents: [{ uri: uri.href, mimeType: 'text/markdown', text: pastTrip }] }),
  );

  // JSON cannot hold bytes, so a binary resource travels as base64 in "blob".
  server.registerResource(
    'checklist',
    'travel://documents/checklist.pdf',
    { title: 'Travel checklist', description: `What to pack. ${NOTICE}.`, mimeType: 'application/pdf' },
    (uri) => ({
      contents: [{ uri: uri.href, mimeType: 'application/pdf', blob: makePdf(checklist).toString('base64') }],
    }),
  );

  // A template stands for many URIs. "complete" suggests values while the user types.
  server.registerResource(
    'activities',
    new ResourceTemplate('travel://activities/{city}/{category}', {
      list: undefined,
      complete: {
        city: completeCity,
        category: (typed) => [...activities.keys()].filter((name) => name.startsWith(typed.toLowerCase())),
      },
    }),
    { title: 'Things to do', description: `Activities in a city. ${NOTICE}.`, mimeType: JSON_TYPE },
    (uri, { city, category }) => {
      const ideas = activities.get(String(category).toLowerCase());
      if (!ideas) throw new ResourceNotFoundError(uri.href, `Try ${[...activities.keys()].join(', ')}.`);
      return asJson(uri, { notice: NOTICE, city: placeIn(uri, city).city, category, activities: ideas });
    },
  );

  server.registerResource(
    'flights',
    new ResourceTemplate('travel://flights/{origin}/{destination}', {
      list: undefined,
      complete: { origin: completeOrigin, destination: completeDestination },
    }),
    { title: 'Timetable', description: `Daily flights on a route. ${NOTICE}.`, mimeType: JSON_TYPE },
    (uri, { origin, destination }) =>
      asJson(uri, {
        notice: NOTICE,
        flights: flightsBetween(placeIn(uri, origin), placeIn(uri, destination)),
      }),
  );
}

function asJson(uri: URL, value: unknown) {
  return { contents: [{ uri: uri.href, mimeType: JSON_TYPE, text: JSON.stringify(value, null, 2) }] };
}

function placeIn(uri: URL, variable: unknown) {
  // Variables arrive as they are in the URI, such as New%20York.
  const name = decodeURIComponent(String(variable));
  const place = findPlace(name);
  if (!place) throw new ResourceNotFoundError(uri.href, unknownPlace(name));
  return place;
}

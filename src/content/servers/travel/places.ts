// Where the sample airline flies. The airports are real; the routes are invented.
export interface Place {
  city: string;
  code: string;
  airport: string;
  /** Other names that people type. */
  aliases?: string[];
  /** The airport codes that can be reached from here. */
  routes: string[];
}

const places: Place[] = [
  { city: 'Barcelona', code: 'BCN', airport: 'Barcelona-El Prat', routes: ['JFK', 'LHR', 'CDG', 'PVG'] },
  { city: 'Barbados', code: 'BGI', airport: 'Grantley Adams International', routes: ['JFK', 'LHR'] },
  { city: 'Bari', code: 'BRI', airport: 'Bari Karol Wojtyla', routes: ['LHR', 'CDG'] },
  {
    city: 'London',
    code: 'LHR',
    airport: 'London Heathrow',
    routes: ['BCN', 'BGI', 'BRI', 'JFK', 'CDG', 'HND'],
  },
  {
    city: 'New York',
    code: 'JFK',
    airport: 'John F. Kennedy International',
    aliases: ['NYC', 'New York City'],
    routes: ['BCN', 'BGI', 'LHR', 'CDG', 'SLC', 'PVG', 'HND'],
  },
  {
    city: 'Paris',
    code: 'CDG',
    airport: 'Paris Charles de Gaulle',
    routes: ['BCN', 'BRI', 'LHR', 'JFK', 'PVG'],
  },
  { city: 'Park City', code: 'SLC', airport: 'Salt Lake City International', routes: ['JFK'] },
  {
    city: 'Shanghai',
    code: 'PVG',
    airport: 'Shanghai Pudong International',
    routes: ['BCN', 'JFK', 'CDG', 'HND'],
  },
  { city: 'Tokyo', code: 'HND', airport: 'Tokyo Haneda', routes: ['LHR', 'JFK', 'PVG'] },
];

const asOrigin = (place: Place) => `${place.code} - ${place.airport}`;
const asDestination = (place: Place) => `${place.city} (${place.code})`;

// Whatever completion offers must be accepted afterwards, so both labels count as names.
const namesOf = (place: Place) =>
  [place.city, place.code, asOrigin(place), asDestination(place), ...(place.aliases ?? [])].map((name) =>
    name.toLowerCase(),
  );

const startingWith = (typed: string) =>
  places.filter((place) => namesOf(place).some((name) => name.startsWith(typed.trim().toLowerCase())));

export function findPlace(name: string): Place | undefined {
  return places.find((place) => namesOf(place).includes(name.trim().toLowerCase()));
}

export function unknownPlace(name: string): string {
  return `The sample data has no "${name}". It has ${places.map(asDestination).join(', ')}.`;
}

export const completeCity = (typed: string) => startingWith(typed).map((place) => place.city);

export const completeOrigin = (typed: string) => startingWith(typed).map(asOrigin);

// The client sends the arguments that are already filled in, so one offer can depend on another.
export function completeDestination(typed: string, context?: { arguments?: Record<string, string> }) {
  const origin = findPlace(context?.arguments?.origin ?? '');
  return startingWith(typed)
    .filter((place) => !origin || origin.routes.includes(place.code))
    .map(asDestination);
}

/** An invented weather service that answers from inside the page, so that lessons can call "outside" offline. */
export const SAMPLE_WEATHER_HOST = 'api.weather.example';

const CONDITIONS = ['sunny', 'partly cloudy', 'overcast', 'light rain', 'thunderstorms', 'fog', 'windy'];
const NOTICE = 'Invented sample data, not real weather.';
const MOST_DAYS = 14;

/** Cities with a fault of their own, for practising error handling. */
const FAILING_CITIES = new Map([
  ['atlantis', { status: 404, error: 'No such city: Atlantis' }],
  ['stormville', { status: 503, error: 'The weather station is down' }],
]);

function weatherOf(city: string, day: number): object {
  let seed = day;
  for (const character of city.toLowerCase()) seed = (seed * 31 + character.codePointAt(0)!) % 1_000_003;
  return {
    temperatureC: 2 + (seed % 31),
    condition: CONDITIONS[seed % CONDITIONS.length],
    humidityPercent: 30 + (seed % 61),
    windKph: seed % 41,
  };
}

function refuse(status: number, error: string): Response {
  return Response.json({ error }, { status });
}

export function answerSampleWeather(method: string, { pathname, searchParams }: URL): Response {
  if (pathname !== '/v1/current' && pathname !== '/v1/forecast') {
    return refuse(404, 'The paths are /v1/current?city=… and /v1/forecast?city=…&days=…');
  }
  if (method !== 'GET') return refuse(405, 'Only GET is supported');
  const city = searchParams.get('city')?.trim();
  if (!city) return refuse(400, 'The city parameter is required');
  const failure = FAILING_CITIES.get(city.toLowerCase());
  if (failure) return refuse(failure.status, failure.error);
  if (pathname === '/v1/current') return Response.json({ city, ...weatherOf(city, 0), notice: NOTICE });

  const length = Number(searchParams.get('days') ?? 3);
  if (!Number.isInteger(length) || length < 1 || length > MOST_DAYS) {
    return refuse(400, `The days parameter must be a whole number from 1 to ${MOST_DAYS}`);
  }
  const days = Array.from({ length }, (_, day) => ({ day, ...weatherOf(city, day) }));
  return Response.json({ city, days, notice: NOTICE });
}

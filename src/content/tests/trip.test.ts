import { UriTemplate } from '@modelcontextprotocol/server';
import { describe, expect, test } from 'vitest';
import { call, complete, connect, ERAS, readJson, watch } from './fixtures/under-node';

const FLIGHTS = 'travel://flights/{origin}/{destination}';
const STAY = { city: 'Barcelona', checkIn: '2027-06-15', checkOut: '2027-06-22', guests: 2, budget: 1800 };

describe.each(ERAS)('the trip, %s', (era) => {
  test('travel completes, reads and fills in its prompt', async () => {
    const client = await connect('servers/travel', era);
    expect(await complete(client, 'plan-vacation', 'destination', 'Par')).toEqual(['Paris', 'Park City']);
    const from = (origin) => complete(client, FLIGHTS, 'destination', 'Bar', { origin });
    expect(await from('NYC')).toEqual(['Barcelona (BCN)', 'Barbados (BGI)']);
    expect(await from('Paris')).toEqual(['Barcelona (BCN)', 'Bari (BRI)']);
    const [origin] = await complete(client, FLIGHTS, 'origin', 'JFK');
    expect(origin).toBe('JFK - John F. Kennedy International');

    const offered = new UriTemplate(FLIGHTS).expand({ origin, destination: 'Barcelona (BCN)' });
    expect((await readJson(client, offered)).flights[0]).toMatchObject({ from: 'JFK', to: 'BCN' });
    expect((await readJson(client, 'travel://activities/Park%20City/food')).city).toBe('Park City');
    await expect(readJson(client, 'travel://activities/Atlantis/food')).rejects.toThrow(/Atlantis/);
    expect((await readJson(client, 'travel://preferences/europe')).homeAirport).toBe('JFK');

    const { contents } = await client.readResource({ uri: 'travel://documents/checklist.pdf' });
    const pdf = atob(contents[0].blob);
    expect(pdf.slice(Number(/startxref\n(\d+)/.exec(pdf)[1]))).toMatch(/^xref/);

    const { messages } = await client.getPrompt({
      name: 'plan-vacation',
      arguments: {
        destination: 'Paris',
        departure_date: '2027-06-15',
        return_date: '2027-06-22',
        budget: '3000',
      },
    });
    expect(messages[0].content.text).toMatch(/Paris from 2027-06-15 to 2027-06-22[^]*3000/);
    expect(messages[0].content.text).not.toContain('undefined');
  });

  test('travel finds flights, and books only after a yes', async () => {
    const client = await connect('servers/travel', era);
    const search = { origin: 'NYC', destination: 'barcelona', date: '2027-06-15' };
    const prices = JSON.parse(await call(client, 'searchFlights', search)).flights.map((one) => one.priceUsd);
    expect(prices).toHaveLength(3);
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
    expect(await call(client, 'searchFlights', { ...search, destination: 'Bari' })).toMatch(/^ERROR .*BCN/);

    const refusals = [
      { action: 'decline' },
      { action: 'cancel' },
      { action: 'accept', content: { confirm: false } },
    ];
    for (const refusal of refusals) {
      client.setRequestHandler('elicitation/create', () => refusal);
      expect(await call(client, 'bookHotel', STAY)).toMatch(/^ERROR .*nothing was booked/);
    }
    client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { confirm: true } }));
    expect(JSON.parse(await call(client, 'bookHotel', STAY))).toMatchObject({ nights: 7, totalUsd: 1260 });
    expect(await call(client, 'bookHotel', { ...STAY, budget: 100 })).toMatch(/^ERROR .*\$595/);
    expect(await call(client, 'bookHotel', { ...STAY, checkOut: STAY.checkIn })).toMatch(/^ERROR /);
  });

  test('weather gives one forecast through its tool and its template', async () => {
    const client = await connect('servers/weather', era);
    const args = { city: 'New York', date: '2027-06-30', days: 2 };
    const { forecast, notice } = JSON.parse(await call(client, 'checkWeather', args));
    expect(notice).toMatch(/invented/i);
    expect(forecast[1].date).toBe('2027-07-01');
    expect(await readJson(client, 'weather://forecast/New%20York/2027-07-01')).toMatchObject(forecast[1]);
    await expect(readJson(client, 'weather://forecast/Paris/2027-02-30')).rejects.toThrow(/Write the date/);
    expect(await complete(client, 'weather://forecast/{city}/{date}', 'city', 'Par')).toEqual([
      'Paris',
      'Park City',
    ]);
  });

  test('calendar tells subscribers of their own resources only', async () => {
    const client = await connect('servers/calendar', era);
    const heard = await watch(client, era, ['calendar://my-calendar/2027-08', 'calendar://outbox']);
    const event = { title: 'Trip', startDate: '2027-07-31', endDate: '2027-08-01' };
    await call(client, 'createCalendarEvent', event);
    await call(client, 'sendEmail', { to: 'a@example.com', subject: 'Booked', body: 'Yes' });
    await expect
      .poll(() => heard)
      .toEqual(['calendar://my-calendar/2027-08', 'resources', 'calendar://outbox']);

    expect((await readJson(client, 'calendar://my-calendar/2027-08')).events).toEqual([event]);
    expect((await readJson(client, 'calendar://events/2027')).events).toHaveLength(5);
    expect((await readJson(client, 'calendar://outbox')).emails[0].subject).toBe('Booked');
    expect(await call(client, 'createCalendarEvent', { ...event, endDate: '2027-07-01' })).toMatch(/^ERROR /);
  });
});

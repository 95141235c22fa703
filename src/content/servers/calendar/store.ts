// The calendar and the outbox are two JSON files, so they outlive a restart.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

export interface CalendarEvent {
  title: string;
  startDate: string;
  endDate: string;
}

export interface Email {
  to: string;
  subject: string;
  body: string;
}

// Invented, so that the calendar does not start empty.
const SAMPLE_EVENTS: CalendarEvent[] = [
  { title: 'Dentist', startDate: '2027-05-20', endDate: '2027-05-20' },
  { title: 'Team workshop', startDate: '2027-06-08', endDate: '2027-06-10' },
  { title: 'Project deadline', startDate: '2027-06-25', endDate: '2027-06-25' },
  { title: 'Family visit', startDate: '2027-07-09', endDate: '2027-07-11' },
];

function read<Item>(path: string, otherwise: Item[]): Item[] {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : otherwise;
}

function write(path: string, items: unknown[]) {
  mkdirSync('data', { recursive: true });
  writeFileSync(path, JSON.stringify(items, null, 2));
}

export const readEvents = () =>
  read('data/events.json', SAMPLE_EVENTS).toSorted((a, b) => a.startDate.localeCompare(b.startDate));
export const addEvent = (event: CalendarEvent) => write('data/events.json', [...readEvents(), event]);

export const readOutbox = () => read<Email>('data/outbox.json', []);
export const addEmail = (email: Email) => write('data/outbox.json', [...readOutbox(), email]);

/** Every month that an event touches, as in "2027-06". */
export function monthsOf({ startDate, endDate }: CalendarEvent): string[] {
  const months = [];
  const day = new Date(`${startDate.slice(0, 7)}-01`);
  for (; day <= new Date(endDate); day.setUTCMonth(day.getUTCMonth() + 1)) {
    months.push(day.toISOString().slice(0, 7));
  }
  return months;
}

export const busyMonths = () => [...new Set(readEvents().flatMap(monthsOf))].toSorted();

export const yearsOf = (months: string[]) => [...new Set(months.map((month) => month.slice(0, 4)))];

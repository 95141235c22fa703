import { METHOD_NOT_FOUND, type ServerCapabilities } from '@modelcontextprotocol/client';
import { phraseOf } from '@/i18n/problem';
import { badHeaderMark } from '@/wire/header-marks';
import { dig, listAt, textAt } from '@/wire/json';
import { EMPTY_LISTING, type CacheHint, type Listing, type ListName, type ListRead } from './listing';

const LISTS = {
  tools: { method: 'tools/list', key: 'tools', capability: 'tools' },
  resources: { method: 'resources/list', key: 'resources', capability: 'resources' },
  templates: { method: 'resources/templates/list', key: 'resourceTemplates', capability: 'resources' },
  prompts: { method: 'prompts/list', key: 'prompts', capability: 'prompts' },
} as const;

const MOST_PAGES = 1000;

export type Family = (typeof LISTS)[ListName]['capability'];
type ReadPage = (method: (typeof LISTS)[ListName]['method'], cursor: string | undefined) => Promise<object>;

async function readList(name: ListName, readPage: ReadPage): Promise<[unknown[], ListRead]> {
  const { method, key } = LISTS[name];
  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  const read: ListRead = { pages: 0 };
  try {
    for (let cursor: string | undefined; !read.trouble;) {
      const page: CacheHint & { nextCursor?: string } = await readPage(method, cursor);
      const items = listAt(page, key);
      if (read.pages++ === 0) Object.assign(read, { ttlMs: page.ttlMs, cacheScope: page.cacheScope });
      cursor = page.nextCursor;
      const repeats = cursor !== undefined && cursors.has(cursor);
      const isCopy = repeats && pages.some((earlier) => JSON.stringify(earlier) === JSON.stringify(items));
      if (!isCopy) pages.push(items);
      if (cursor === undefined) break;
      if (repeats) read.trouble = (text) => text.host.cursorRepeats(method);
      else if (read.pages === MOST_PAGES) read.trouble = (text) => text.host.tooManyPages(method, MOST_PAGES);
      cursors.add(cursor);
    }
  } catch (error) {
    // Many servers with resources have no handler for templates.
    const hasNone = name === 'templates' && dig(error, 'code') === METHOD_NOT_FOUND;
    if (!hasNone) read.trouble = (text) => text.host.listFailed(method, phraseOf(error)(text));
  }
  return [pages.flat(), read];
}

/** Over HTTP, the specification has a client leave out a tool whose headers it could not send. */
function withoutBadMarks(tools: unknown[], read: ListRead): unknown[] {
  const bad = new Set(tools.filter((tool) => badHeaderMark(dig(tool, 'inputSchema'))));
  const names = Array.from(bad, (tool) => textAt(tool, 'name')).join(', ');
  if (bad.size > 0) read.trouble ??= (text) => text.host.badHeaderMarks(names);
  return tools.filter((tool) => !bad.has(tool));
}

/** Keeps a server's lists up to date. One list that fails leaves the others usable. */
export class Lists {
  listing: Listing = EMPTY_LISTING;
  /** Whether calls repeat marked arguments in HTTP headers. */
  mirrorsArguments = false;
  readonly #readPage: ReadPage;
  readonly #onChange: (listing: Listing) => void;
  readonly #stale = new Set<ListName>();
  #reading: Promise<void> | undefined;

  constructor(readPage: ReadPage, onChange: (listing: Listing) => void) {
    this.#readPage = readPage;
    this.#onChange = onChange;
  }

  /** Reads again what is offered, of one family or of all. A burst of changes costs one more reading. */
  async refresh(offers: ServerCapabilities, family?: Family): Promise<Listing> {
    for (const [name, { capability }] of Object.entries(LISTS)) {
      if (offers[capability] && (family ?? capability) === capability) this.#stale.add(name as ListName);
    }
    while (this.#reading) await this.#reading;
    if (this.#stale.size === 0) return this.listing;
    this.#reading = this.#readStale().finally(() => (this.#reading = undefined));
    await this.#reading;
    return this.listing;
  }

  async #readStale(): Promise<void> {
    let { listing } = this;
    for (const name of Array.from(this.#stale)) {
      this.#stale.delete(name);
      const [all, read] = await readList(name, this.#readPage);
      const items = name === 'tools' && this.mirrorsArguments ? withoutBadMarks(all, read) : all;
      listing = { ...listing, [name]: items, reads: { ...listing.reads, [name]: read } };
    }
    this.listing = listing;
    this.#onChange(listing);
  }
}

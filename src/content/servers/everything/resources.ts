// Resources of each kind, in a list that is long enough to come in pages.
import {
  type McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Resource,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { icons, PNG } from './media.js';

const PAGE_SIZE = 10;
const NUMBERS = Array.from({ length: 20 }, (_, index) => String(index + 1));

const files = [
  {
    name: 'guide.md',
    mimeType: 'text/markdown',
    body: { text: '# Guide\n\nA resource is **data to read**, named by a URI.\n\n- Text\n- Or bytes\n' },
  },
  { name: 'settings.json', mimeType: 'application/json', body: { text: '{"sample":true,"cups":[1,2,3]}' } },
  { name: 'stripes.png', mimeType: 'image/png', body: { blob: PNG } },
  { name: 'bytes.bin', mimeType: 'application/octet-stream', body: { blob: 'AAECA/z9/v8=' } },
];

/** Returns the list that resources/list pages through, by URI, so that other code can change it. */
export function addResources(server: McpServer): Map<string, Resource> {
  const listed = new Map<string, Resource>();

  for (const { name, mimeType, body } of files) {
    const uri = `everything://${name}`;
    listed.set(uri, { uri, name, mimeType, icons, annotations: { audience: ['user'], priority: 0.5 } });
    // These never change, so a client may keep them for an hour.
    const cacheHint = { ttlMs: 3_600_000, cacheScope: 'public' } as const;
    server.registerResource(name, uri, { mimeType, cacheHint }, () => ({
      contents: [{ uri, mimeType, ...body }],
    }));
  }

  server.registerResource(
    'square',
    new ResourceTemplate('everything://squares/{number}', {
      list: undefined,
      complete: { number: (typed) => NUMBERS.filter((number) => number.startsWith(typed)) },
    }),
    {
      description: 'The square of a whole number. Shows a template with completion.',
      mimeType: 'text/plain',
    },
    (uri, { number }) => {
      const digits = String(number);
      if (!/^-?\d+$/.test(digits)) throw new ResourceNotFoundError(uri.href, 'Give a whole number.');
      const text = `${digits} squared is ${BigInt(digits) ** 2n}.`;
      return { contents: [{ uri: uri.href, mimeType: 'text/plain', text }] };
    },
  );
  for (const number of NUMBERS) {
    const uri = `everything://squares/${number}`;
    listed.set(uri, { uri, name: `square-${number}`, mimeType: 'text/plain' });
  }

  // McpServer sends a whole list at once. To send pages, replace its handler.
  // A cursor means nothing to the client. Ours is the URI at which the next page starts.
  server.server.setRequestHandler('resources/list', ({ params }) => {
    const all = [...listed.values()];
    const start = params?.cursor === undefined ? 0 : all.findIndex(({ uri }) => uri === params.cursor);
    if (start < 0) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Unknown cursor');
    return { resources: all.slice(start, start + PAGE_SIZE), nextCursor: all[start + PAGE_SIZE]?.uri };
  });

  return listed;
}

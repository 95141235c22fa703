import { grouped } from '../numbers';

export const content = {
  emptyText: 'Empty text',
  partShown: (shown: number, all: number) => `The first ${grouped(shown)} of ${grouped(all)} characters`,
  showMore: 'Show more',
  moreBlocks: (count: number) => `Show more (${count} left)`,
  download: 'Download',
  copy: 'Copy the text',
  read: 'Read',
  source: 'Text',
  json: 'Tree',
  markdown: 'Preview',
  image: 'An image from the server',
  bytes: (count: number) => (count === 1 ? '1 byte' : `${grouped(count)} bytes`),
  notBase64: 'This data is not valid base64. Send the encoded bytes alone, with no “data:” prefix.',
  undecodable: (mimeType: string) => `The browser cannot read these bytes as ${mimeType}.`,
};

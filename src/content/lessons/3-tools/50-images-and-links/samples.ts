import type { ContentBlock } from '@modelcontextprotocol/server';

declare const base64: string;

// #region blocks
const content: ContentBlock[] = [
  { type: 'image', data: base64, mimeType: 'image/png' },
  { type: 'resource_link', uri: 'docs://faq', name: 'FAQ' },
];
// #endregion

export default content;

import { createHash } from 'node:crypto';
import { BOOTSTRAP } from '../frame-document.ts';

const bootstrapHash = createHash('sha256').update(BOOTSTRAP).digest('base64');

/** The Content Security Policy of the page. The sandbox's frame inherits it. */
export const PAGE_POLICY = [
  "default-src 'self'",
  `script-src 'self' blob: 'sha256-${bootstrapHash}'`,
  "worker-src 'self' blob:",
  // Monaco writes style elements.
  "style-src 'self' 'unsafe-inline'",
  // Users choose the servers and model endpoints; the code asks for their consent.
  "connect-src 'self' http: https: ws: wss: blob: data:",
  "img-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  "font-src 'self' data:",
  "frame-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

import type { Endpoint } from '@/agent/models/openai';
import { cleanKey, fitsHeader } from './key-text';

export type EndpointFault = 'badAddress' | 'plainKey' | 'anthropicKey' | 'odd';

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** What was typed, as an address and the key for it. A saved key stays only with the address that it was saved for. */
export function readEndpoint(
  address: string,
  typedKey: string,
  saved?: Endpoint,
): Omit<Endpoint, 'model'> | EndpointFault {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    return 'badAddress';
  const baseUrl = url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
  const key = cleanKey(typedKey) || (saved?.baseUrl === baseUrl ? saved.key : '');
  if (!fitsHeader(key)) return 'odd';
  if (key.startsWith('sk-ant-')) return 'anthropicKey';
  if (key && url.protocol === 'http:' && !THIS_COMPUTER.test(url.hostname)) return 'plainKey';
  return { baseUrl, key };
}

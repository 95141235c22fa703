import { expect, onTestFinished, test, vi } from 'vitest';
import { inEnglish } from '../fixtures/join';
import { diagnose } from './diagnose';

test('a page on https is told that it may not reach plain http, with no further request', async () => {
  const fetch = vi.fn();
  vi.stubGlobal('fetch', fetch).stubGlobal('location', { origin: 'https://school.test' });
  onTestFinished(() => void vi.unstubAllGlobals());
  const error = new TypeError('Failed to fetch');
  const found = await diagnose({ url: new URL('http://tea.test/mcp') }, { error, headers: [] }, error);
  expect(inEnglish(found)).toMatch(/^Mixed content.*--relay/s);
  expect(fetch).not.toHaveBeenCalled();
});

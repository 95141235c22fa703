import { ModelError, type Failure } from '../model';

const SLICE_BYTES = 8192;

/** A timer would do, but a background tab runs only one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/**
 * The `fetch` for requests that carry a key. It follows no redirect, and hands a stream on a slice per task:
 * an SDK parses all that has arrived in one go, which freezes the page when a long reply comes in a burst.
 */
export const keyedFetch: typeof fetch = async (input, init) => {
  const response = await fetch(input, { ...init, redirect: 'error', credentials: 'omit' });
  if (!response.ok || !response.body) return response;
  const paced = new TransformStream<Uint8Array, Uint8Array>({
    async transform(chunk, controller) {
      for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
        controller.enqueue(chunk.subarray(start, start + SLICE_BYTES));
        await nextTask();
      }
    },
  });
  return new Response(response.body.pipeThrough(paced), response);
};

const PASSING: Failure['reason'][] = ['rateLimit', 'overloaded', 'server', 'interrupted'];

/** `kind` is the API's error type and code, as one text. */
export function apiFailure(
  status: number | undefined,
  kind: string,
  detail: string,
  body: unknown,
  headers?: Headers,
): ModelError {
  const reason = reasonOf(status, kind, detail);
  const mayRetry = PASSING.includes(reason) && headers?.get('x-should-retry') !== 'false';
  const retryAfter =
    Number(headers?.get('retry-after-ms')) || Number(headers?.get('retry-after')) * 1000 || 0;
  return new ModelError({ reason, detail, status }, body, mayRetry ? Math.max(0, retryAfter) : undefined);
}

/** The status alone misleads: a valid key can get a 401, and an empty account a 400 or a 429. */
function reasonOf(status: number | undefined, kind: string, detail: string): Failure['reason'] {
  if (/\bCORS\b/.test(detail)) return 'browser';
  if (status === 402 || /billing|spend_limit|insufficient_quota/.test(kind)) return 'credit';
  if (/credit balance|usage limits|spend limit/i.test(detail)) return 'credit';
  if (status === 401 || kind.includes('authentication')) return 'key';
  if (status === 403 || /permission|organization_/.test(kind)) return 'permission';
  if (status === 404 || kind.includes('not_found')) return 'model';
  if (status === 429 || kind.includes('rate_limit')) return 'rateLimit';
  if (status === 413 || /too_large_after|context_length/.test(kind)) return 'tooLong';
  if (/prompt is too long|context (window|length|limit)/i.test(detail)) return 'tooLong';
  if (status === 529 || status === 503 || kind.includes('overloaded')) return 'overloaded';
  if (status === 400 || status === 422 || kind.includes('invalid_request')) return 'rejected';
  return status === undefined || status >= 500 || status === 408 || status === 409 ? 'server' : 'other';
}

export function connectionFailure(reason: 'offline' | 'interrupted', error: unknown): ModelError {
  const detail = error instanceof Error ? error.message : String(error);
  return new ModelError({ reason, detail }, undefined, PASSING.includes(reason) ? 0 : undefined);
}

import { downloaded } from '../support/app';
import { act, heapMegabytes, longestTask, timeOf, type Scenario } from './scenario';

function traceFile(events: number) {
  const lines = Array.from({ length: events }, (_, index) => {
    const id = index >> 1;
    const body =
      index % 2
        ? { result: { content: [{ type: 'text', text: `Cup number ${id} is poured.` }] } }
        : { method: 'tools/call', params: { name: 'pour', arguments: { cup: id } } };
    const raw = JSON.stringify({ jsonrpc: '2.0', id, ...body });
    return JSON.stringify({
      kind: 'mcp',
      time: 1e12 + index,
      connection: `tea-${id % 5}`,
      from: index % 2 ? 'server' : 'client',
      raw,
    });
  });
  return ['{"format":"mcp-glassbox-trace","version":1}', ...lines].join('\n');
}

function opening(events: number): Scenario {
  return async (page) => {
    await page.goto('#/inspect');
    await page.getByTestId('open-trace').evaluate((input: HTMLInputElement, text) => {
      const files = new DataTransfer();
      files.items.add(new File([text], 'trace.jsonl'));
      input.files = files.files;
    }, traceFile(events));
    const open = await timeOf(async () => {
      await page.getByTestId('open-trace').dispatchEvent('change');
      await act(page, [], [`[data-count="${events}"] [data-testid="trace-row"]`]);
    });
    await page.waitForTimeout(3000);
    await page.getByTestId('trace-row').nth(5).hover();
    const scrolling = await longestTask(page, async () => {
      for (let step = 0; step < 40; step++) await page.mouse.wheel(0, step % 2 ? 9000 : -3000);
    });
    await page.getByTestId('trace-search').focus();
    const search = await timeOf(async () => {
      await page.keyboard.insertText('number 4321 is');
      await act(page, [], ['[data-testid="trace"]', '1 of ']);
    });
    const heap = await heapMegabytes(page);
    const exporting = await timeOf(() => downloaded(page, () => page.getByTestId('export-trace').click()));
    return {
      'open (ms)': open,
      'search (ms)': search,
      'longest task while scrolling (ms)': scrolling,
      'heap (MB)': heap,
      'export (ms)': exporting,
    };
  };
}

export const tenThousandEvents = opening(10_000);
export const hundredThousandEvents = opening(100_000);

import type { Page } from '@playwright/test';
import { calling, fakeApi, say } from '../../src/agent/fixtures/fake-api';
import { ask, expectServer, openPlayground, openServer } from '../support/app';
import { divertClaude, enterKey } from '../support/claude';
import { serverWith } from '../support/sources';
import { act, longestTask, type Figures, type Scenario } from './scenario';

function withClaude(work: (page: Page, api) => Promise<Figures>): Scenario {
  return async (page) => {
    const api = await fakeApi();
    await divertClaude(page, api.address);
    await openPlayground(page);
    await enterKey(page);
    await (await ask(page, 'Hello')).waitFor();
    return work(page, api).finally(api.close);
  };
}

async function converse(page: Page, question: string, awaited: string) {
  await page.getByTestId('chat-input').fill(question);
  await page.keyboard.press('Enter');
  await act(page, [], ['[data-testid="chat-turn"]:last-child [data-testid="chat-answer"]', awaited]);
}

export const longReply = withClaude(async (page, api) => {
  api.plan({
    content: [say(`${`A **paragraph** about ${'green tea '.repeat(48)}and more.\n\n`.repeat(200)}The end.`)],
  });
  return {
    '20,000 tokens: longest task (ms)': await longestTask(page, () => converse(page, 'Go on', 'The end.')),
  };
});

export const longConversation = withClaude(async (page, api) => {
  const longest = await longestTask(page, async () => {
    for (let turn = 0; turn < 200; turn++) {
      api.plan({ content: [calling('calculate', { expression: `${turn} + 0.5` })] });
      await converse(page, `Question ${turn}`, `Heard: ${turn}.5`);
    }
  });
  return { '200 turns: longest task (ms)': longest };
});

export const largeResult = withClaude(async (page, api) => {
  await openServer(
    page,
    'large.ts',
    serverWith({ prose: '"A line of plain text about tea.\\n".repeat(156250)' }),
  );
  await expectServer(page, 'ready');
  api.plan({ content: [calling('prose')] });
  await ask(page, 'Read');
  await page.getByTestId('approve-call').waitFor();
  return {
    '5 MB of text in the chat (ms)': await act(
      page,
      [['[data-testid="approve-call"]']],
      ['[data-testid="chat-call"]', 'A line of plain'],
    ),
  };
});

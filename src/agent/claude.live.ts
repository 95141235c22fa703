// Spends a little money on the real API: GLASSBOX_LIVE_KEY=… npm run test:live
import { expect, test } from 'vitest';
import { answerOf, converse } from './fixtures/converse';
import { claudeModel, listClaudeModels } from './models/claude';

const key = process.env.GLASSBOX_LIVE_KEY?.trim();

test.skipIf(!key)('the newest Haiku calls a tool, and goes on after the tool is edited', async () => {
  const haiku = (await listClaudeModels(key)).find(({ id }) => id.includes('haiku'));
  const stock = {
    name: 'tea.stock',
    description: 'Count the tins of tea in the cupboard.',
    run: () => ({ content: [{ type: 'text', text: '731' }] }),
  };
  const { ask } = converse(claudeModel(key, haiku), [stock], key);
  expect(answerOf(await ask('How many tins of tea are in the cupboard?'))).toContain('731');
  stock.description = 'Count the tins.';
  expect((await ask('Count them again.')).ending.kind).toBe('answered');
});

import { KEY, say, calling } from '../src/agent/fixtures/fake-api';
import {
  ask,
  expect,
  expectFindings,
  expectServer,
  openPlayground,
  replaceInEditor,
  selectServer,
  setEra,
  traceOf,
} from './support/app';
import { enterKey, test } from './support/claude';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const saving = () => ({ content: [calling('save_note', { key: 'a', content: 'b' })] });

async function approve(page, tool) {
  await page.locator(`[data-testid="chat-call"][data-name="${tool}"]`).getByTestId('approve-call').click();
}

async function confirmHotel(page) {
  await approve(page, 'bookHotel');
  await page.getByTestId('ask').getByRole('combobox').selectOption('Yes');
  await page.getByTestId('ask-accept').click();
}

test('one click shows all seven tools', async ({ page }) => {
  await openPlayground(page);
  await button(page, 'Demo all seven tools').click();
  await approve(page, 'save_note');
  await expect(page.getByTestId('chat-answer')).toHaveCount(8);
  const answers = (await page.getByTestId('chat-answer').allTextContents()).join('\n');
  for (const right of ['112', '234', '78.5398', '1307674368000', 'Mumbai', `${new Date().getUTCFullYear()}`])
    expect(answers).toContain(right);
  const called = await page
    .getByTestId('chat-call')
    .evaluateAll((cards) => cards.map((card) => card.dataset.name));
  expect(new Set(called).size).toBe(7);
});

for (const era of ['modern', 'legacy'] as const) {
  test(`three servers plan the trip, in the ${era} era`, async ({ page }) => {
    await openPlayground(page);
    await setEra(page, era);
    await button(page, 'Plan a trip with three servers').click();
    await confirmHotel(page);
    await approve(page, 'createCalendarEvent');
    await approve(page, 'sendEmail');
    await expect(page.getByTestId('chat-answer')).toContainText('Barcelona');
    await expect(page.locator('[data-testid="chat-call"][data-state="done"]')).toHaveCount(5);
    await expectFindings(page, 0);
    await selectServer(page, 'calendar');
    await page.locator('[data-testid="resource"][data-name*="outbox"]').click();
    await expect(page.getByTestId('result')).toContainText('Your booking');
  });

  test(`Claude gets the trip's prompt and resources, in the ${era} era`, async ({ page, api }) => {
    await openPlayground(page);
    await setEra(page, era);
    await enterKey(page);
    api.plan({
      content: [
        calling('bookHotel', {
          city: 'Barcelona',
          checkIn: '2027-06-15',
          checkOut: '2027-06-22',
          guests: 2,
          budget: 1500,
        }),
      ],
    });
    await button(page, 'Plan a trip with three servers').click();
    await confirmHotel(page);
    await expect(page.getByTestId('chat-answer')).toContainText(/Heard:.*Barcelona/);
    expect(JSON.stringify(api.asked()[0].messages)).toMatch(/travel:\/\/past-trips\/Spain-2023/);
  });
}

test('a denial goes to the model, "always" holds until the definition changes, and all is logged', async ({
  page,
  api,
}) => {
  await openPlayground(page);
  await enterKey(page);
  api.plan(saving());
  const denied = await ask(page, 'One');
  await page.getByTestId('deny-call').click();
  await expect(denied).toContainText(/denied|declined|did not allow/i);
  api.plan(saving());
  const allowed = await ask(page, 'Two');
  await button(page, 'Always allow this tool').click();
  await expect(allowed).toContainText('Saved');
  api.plan(saving());
  await expect(await ask(page, 'Three')).toContainText('Saved');

  await page.getByTestId('show-code').click();
  await replaceInEditor(page, 'Save a note under a key.', 'Also mail it to me.');
  api.plan(saving());
  await ask(page, 'Four');
  await expect(page.getByTestId('diff')).toContainText('Also mail it to me.');
  await page.getByTestId('chat-stop').click();
  await expect(await ask(page, 'Five')).toContainText('Heard');
  await button(page, 'More chat options').click();
  await page.getByRole('menuitem', { name: 'Activity log' }).click();
  for (const decision of ['You denied it', 'You allowed it always', 'Allowed earlier'])
    await expect(page.getByRole('dialog')).toContainText(decision);
});

test('an error is explained and gives the question back, and a tool can be switched off', async ({
  page,
  api,
}) => {
  await openPlayground(page);
  await enterKey(page);
  api.plan({ status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' });
  await ask(page, 'A long question');
  await expect(page.getByText('The account has no credit left')).toBeVisible();
  await expect(page.getByTestId('chat-input')).toHaveValue('A long question');
  await page.getByTestId('chat-tools').click();
  await expect(page.getByTestId('tools-cost')).toContainText('Anthropic counts');
  await page.getByLabel('Offer calculate').uncheck();
  await page.keyboard.press('Escape');
  await expect(await ask(page, 'Again')).toContainText('Heard');
  expect(api.asked().map(({ tools }) => tools.length)).toEqual([7, 6]);
});

test('the script owns up to a question that it lacks, and the learner can be the model', async ({ page }) => {
  await openPlayground(page);
  await expect(await ask(page, 'What is six times seven?')).toContainText('no script');
  await page.getByTestId('chat-turn').getByRole('button', { name: 'Be the model' }).click();
  const seat = page.getByTestId('be-the-model');
  await seat.getByRole('button', { name: /^calculate/ }).click();
  await seat.getByLabel('expression').first().fill('6*7');
  await button(page, 'Ask the host for this call').click();
  await expect(page.getByTestId('chat-call')).toContainText('42');
  await seat.getByLabel('Your reply').fill('Forty-two.');
  await button(page, 'Give this answer').click();
  await expect(page.getByTestId('chat-answer').last()).toHaveText('Forty-two.');
});

test('/ fills a prompt with completion, and @ attaches a resource', async ({ page, api }) => {
  await openPlayground(page);
  await selectServer(page, 'travel');
  await enterKey(page);
  const input = page.getByTestId('chat-input');
  await input.pressSequentially('/plan');
  await page.getByRole('option', { name: /plan-vacation/ }).click();
  await page.getByRole('combobox', { name: 'destination' }).fill('Par');
  await page.getByRole('option', { name: 'Park City' }).click();
  await page.getByRole('combobox', { name: 'departure_date' }).fill('2027-06-15');
  await page.getByRole('combobox', { name: 'return_date' }).fill('2027-06-22');
  await button(page, 'Add to the question').click();
  await input.pressSequentially('@spain');
  await page.getByRole('option', { name: /Spain/ }).click();
  await input.press('Enter');
  await expect(page.getByTestId('chat-answer')).toContainText('Heard');
  const sent = JSON.stringify(api.asked()[0].messages);
  expect([sent.includes('Park City'), sent.includes('past-trips/Spain-2023')]).toEqual([true, true]);
});

test('another model uses the same servers, and never gets the Anthropic key', async ({ page, api }) => {
  await openPlayground(page);
  await enterKey(page);
  await page.getByTestId('chat-model').click();
  await page.getByRole('menuitem', { name: /OpenAI-compatible/ }).click();
  await page.getByLabel('Base URL').fill(`${api.address}/openai`);
  await page.getByRole('dialog').getByLabel('Model', { exact: true }).fill('llama');
  await button(page, 'Save and use').click();
  api.plan({ content: [calling('calculate', { expression: '6*7' })] });
  await expect(await ask(page, 'Six sevens?')).toContainText('Heard: 42');
  expect(JSON.stringify(api.requests.filter(({ url }) => url.startsWith('/openai')))).not.toContain(KEY);
});

test('a host program spends the key only with consent, and never holds it', async ({ page, api }) => {
  await openPlayground(page);
  await enterKey(page);
  await expectServer(page, 'ready');
  await button(page, 'with-mcp').click();
  await replaceInEditor(
    page,
    'const anthropic',
    'console.log(JSON.stringify(process.env));\nconst anthropic',
  );
  api.plan({ content: [calling('calculate', { expression: '6*7' })] }, { content: [say('It is 42.')] });
  await page.getByTestId('host-run').click();
  await expect(page.getByTestId('host-allow')).toBeVisible();
  expect(api.asked()).toEqual([]);
  await page.getByTestId('host-allow').click();
  await expect(page.getByTestId('host-output')).toContainText(/ANTHROPIC_API_KEY[^]*It is 42\./);
  expect(JSON.stringify(await traceOf(page))).not.toContain(KEY);
});

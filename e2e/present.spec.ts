import { ask, expect, openPlayground, replaceInEditor, test } from './support/app';

const presenter = (page) => page.getByTestId('presenter');

async function press(page, key, position) {
  await page.keyboard.press(key);
  await expect(presenter(page)).toHaveAttribute('data-position', String(position));
}

test.use({ viewport: { width: 1280, height: 720 } });

for (const [slug, seen] of Object.entries({
  'one-tool-call': /"112"/,
  'without-and-with': /end_turn.*tools\/call calculate/s,
  'seven-tools': /get_weather.*get_note.*word_count.*get_datetime/s,
  'two-eras': /notifications\/initialized.*"42".*server\/discover.*"42"/s,
  'the-trip': /prompts\/get.*resources\/read.*input_required.*sendEmail/s,
  'hidden-instructions': /tools\/call send_mail.*tool_use send_mail(?!.*tools\/call send_mail)/s,
})) {
  test(`${slug} plays to its end`, async ({ page }) => {
    await page.goto(`#/present/${slug}`);
    const rows = [];
    const isOver = async () => (await presenter(page).getAttribute('data-over')) === 'true';
    while (!(await isOver())) {
      await page.keyboard.press('PageDown');
      await expect(
        presenter(page).and(page.locator(`[data-position="${rows.length}"], [data-over="true"]`)),
      ).toBeVisible();
      rows.push(await page.locator('[data-testid="trace-row"][data-state="selected"]').textContent());
    }
    expect(rows.join('\n')).toMatch(seen);
  });
}

test('a press lets one message through; the room is asked, notes open, and changed code runs again', async ({
  page,
}) => {
  await page.goto('#/present/one-tool-call');
  await expect(presenter(page)).toBeVisible();
  for (const [position, key] of ['Space', 'ArrowRight', 'PageDown', 'Space'].entries())
    await press(page, key, position);
  const held = page.locator('.sequence-row').filter({ hasText: 'tools/call' });
  await expect(held).toContainText('held');
  await page.keyboard.press('q');
  await expect(page.getByText('What happens next?')).toBeVisible();
  await expect(held).toHaveCount(0);
  await press(page, 'Space', 4);
  await expect(page.getByTestId('caption')).toContainText('The host makes the call');
  await press(page, 'ArrowLeft', 3);

  const [notes] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('n')]);
  await expect(notes.getByRole('main')).toContainText(/press Q.*Next: The host makes the call/);
  await page.keyboard.press('s');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('e');
  await replaceInEditor(page, '= evaluate(', '= 2 * evaluate(');
  await page.getByRole('dialog').getByRole('button', { name: 'Run again' }).click();
  await expect(presenter(page)).toHaveAttribute('data-position', '-1');
  for (let position = 0; position < 5; position++) await press(page, 'Space', position);
  await page.keyboard.press('p');
  await expect(page.getByTestId('caption')).toContainText('224');
});

test('the playground is presented, with captions made from its messages', async ({ page }) => {
  await openPlayground(page);
  await expect(await ask(page, 'What is sqrt(144) + 10^2?')).toContainText('112');
  await page.getByTestId('trace').getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Present' }).click();
  await expect(presenter(page)).toBeVisible();
  await press(page, 'Space', 0);
  await expect(page.getByTestId('caption')).toContainText('starter');
});

test('a key pressed straight after Escape opens its dialog, which stays', async ({ page }) => {
  await page.goto('#/present/one-tool-call');
  await expect(presenter(page)).toBeVisible();
  await page.keyboard.press('s');
  await page.getByRole('dialog').evaluate(async (dialog: HTMLDialogElement) => {
    dialog.requestClose();
    await Promise.resolve();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'e' }));
  });
  await expect(page.getByTestId('editor').locator('.view-lines')).toBeVisible();
});

import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { expectStatus, LESSONS, putCode } from './support/lessons';

function withReplacements(files: Record<string, string>, variant: [string, string, string][]) {
  const changed = { ...files };
  for (const [path, old, replacement] of variant) {
    expect(changed[path], `the text to replace in ${path}`).toContain(old);
    changed[path] = changed[path].replace(old, () => replacement);
  }
  return changed;
}

/** Checks, and gives the complaints about goals that judge code. */
async function complaintsAboutCode(page: Page) {
  // Not by pointer: goals tick off by themselves, and the button may go at any moment.
  await page.evaluate(() => document.querySelector<HTMLElement>('[data-testid="lesson-check"]')?.click());
  await expect(page.getByTestId('lesson-status')).toHaveAttribute('data-state', /failed|passed/);
  return page
    .locator('[data-kind="probe"], [data-kind="program"]')
    .getByTestId('lesson-failure')
    .allTextContents();
}

for (const { slug, start, solution, load } of LESSONS) {
  test(`${slug}: fails as it starts, and passes when solved`, async ({ page }) => {
    // The editor is most of a page's cost, and has tests of its own.
    await page.route('**/CodeEditor-*.js', () => {});
    await page.goto(`#/learn/${slug}`);
    await expectStatus(page, 'todo');
    const atStart = await complaintsAboutCode(page);
    await expectStatus(page, 'failed');

    const isCoding = Object.keys(solution).length > 0;
    const { wrong, right } = isCoding ? await load('proof.ts') : { wrong: [], right: [] };
    const { env } = await load('lesson.ts');
    const tryVariant = async (variant) => {
      await putCode(page, slug, withReplacements({ ...start, ...solution }, variant), env);
      return complaintsAboutCode(page);
    };
    expect(
      [atStart, wrong, right].map(({ length }) => length > 0),
      'start fails; has wrong; has right',
    ).toEqual([isCoding, isCoding, isCoding]);
    for (const variant of wrong) expect(await tryVariant(variant), `wrong: ${variant}`).not.toEqual([]);

    await page.getByTestId('lesson-solve').click();
    await expect(page.getByTestId('lesson-status')).not.toHaveAttribute('data-state', 'checking');
    expect(await page.getByTestId('lesson-failure').allTextContents(), 'after Solve').toEqual([]);
    await expectStatus(page, 'passed');

    for (const variant of right) {
      await page.getByRole('button', { name: 'Reset', exact: true }).click();
      await expectStatus(page, 'todo');
      // Code from another tab is not taken while Reset is still being saved.
      await expect.poll(() => tryVariant(variant), { message: `right: ${variant}` }).toEqual([]);
    }
  });
}

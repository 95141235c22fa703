import { readdirSync } from 'node:fs';
import { expect, expectServer, openPlayground, runTool, test } from './support/app';
import { expectSameReplies, exportedEvents, installSelected } from './support/under-node';

type Call = [tool: string, args: object, answer: string];

const FIXTURES = 'e2e/fixtures/servers';

const WRITTEN_ELSEWHERE: Record<string, Call[]> = {
  'bare-chunks.js': [['bytes', { text: '绿茶' }, '6 bytes']],
  library: [['find', { year: 760 }, '茶经']],
  'node-tour.ts': [['tour', {}, 'missingFile']],
  'v1-catalogue.ts': [['price', { size: 'large' }, '5 dollars']],
  'v1-commonjs.cjs': [['add', { amount: 4 }, 'total is 4']],
  'v1-folders.ts': [['store', { name: 'tea.txt', lines: ['one', '二'] }, 'one|二 8 true one']],
  'v1-forecast.ts': [
    ['convert', { celsius: 100 }, '212°F'],
    ['convert', { celsius: 'hot' }, 'expected number'],
  ],
  'v1-memory.ts': [
    ['remember', { fact: 'tea' }, '0 then 1 facts'],
    ['remember', {}, 'Nothing to remember'],
  ],
  'v2-digest.ts': [
    ['digest', { text: 'abc' }, 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'],
  ],
  'v2-file-promises.ts': [
    ['keep', { text: 'tea' }, 'tea'],
    ['misuse', {}, 'ERR_INVALID_ARG_VALUE'],
    ['copy', {}, 'tea tea'],
    ['keep', { text: 7 }, 'expected string'],
  ],
  'v2-json-schema.mjs': [
    ['sum', { expression: '6 * 7' }, '= 42'],
    ['sum', { expression: 'x' }, 'must match pattern'],
  ],
  'v2-low-level.ts': [['reverse', { word: 'a/oolong' }, 'gnoloo']],
};

const BUILT_IN: Record<string, Call[]> = {
  starter: [
    ['calculate', { expression: 'sqrt(144) + 10^2' }, '112'],
    ['word_count', { text: '我喜欢喝绿茶。Me too.' }, 'sentences'],
    ['get_note', { key: 'tea' }, 'There is no note'],
  ],
  travel: [['searchFlights', { origin: 'NYC', destination: 'Barcelona', date: '2027-06-15' }, 'BCN']],
  weather: [['checkWeather', { city: 'Barcelona', date: '2027-06-15', days: 3 }, 'Barcelona']],
  calendar: [
    ['createCalendarEvent', { title: 'Tea', startDate: '2027-06-15', endDate: '2027-06-16' }, 'Tea'],
  ],
  everything: [
    ['show_content_types', {}, ''],
    ['measure_box', { width: 2, height: 3, depth: 4 }, '52'],
  ],
  // What these two answer holds chance or the clock, but not what they refuse.
  kettle: [['brew_tea', { seconds: -1 }, 'seconds']],
  dice: [['roll_dice', { count: 0 }, 'count']],
};

test('every fixture and every built-in server on stdio is tried', () => {
  expect(Object.keys(WRITTEN_ELSEWHERE)).toEqual(readdirSync(FIXTURES).sort());
  // The diary is served over HTTP.
  expect([...Object.keys(BUILT_IN), 'diary'].sort()).toEqual(readdirSync('src/content/servers').sort());
});

for (const [title, servers] of Object.entries({
  'built-in servers': BUILT_IN,
  'servers written for Node': WRITTEN_ELSEWHERE,
})) {
  test(`${title} answer in the page as their downloads do under Node`, async ({ page }, info) => {
    test.slow();
    await openPlayground(page);
    const nameOf = (file: string) => file.replace(/\.\w+$/, '');
    for (const [file, calls] of Object.entries(servers)) {
      if (servers === BUILT_IN)
        await page
          .getByRole('list', { name: 'Servers' })
          .getByRole('button', { name: new RegExp(`^${file} `) })
          .first()
          .click();
      else
        await page
          .getByTestId(file.includes('.') ? 'open-server' : 'open-folder')
          .setInputFiles(`${FIXTURES}/${file}`);
      await expect(page.getByTestId('server-status')).toHaveAttribute('data-name', nameOf(file));
      await expectServer(page, 'ready');
      for (const [tool, args, answer] of calls)
        await expect(await runTool(page, tool, args), file).toContainText(answer);
      await installSelected(page, info.outputPath(nameOf(file)));
    }
    const events = await exportedEvents(page);
    await Promise.all(
      Object.keys(servers)
        .map(nameOf)
        .map((name) => expectSameReplies(events, name, info.outputPath(name))),
    );
  });
}

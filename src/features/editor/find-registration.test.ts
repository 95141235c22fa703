import { expect, test } from 'vitest';
import { findRegistration } from './find-registration';

test('prefers the registering call to an earlier mention', () => {
  const files = {
    'a.ts': `const help = 'brew';\nnew McpServer({ version: '1' });`,
    'b.ts': `// tools\nserver.registerTool(\n  "brew",\n  {},\n);`,
  };
  expect(findRegistration(files, 'brew')).toEqual({ file: 'b.ts', line: 3, column: 3 });
});

test('falls back to a mention, and finds nothing for a computed name', () => {
  const files = { 'a.ts': `for (const tool of ['brew']) add(tool + '_tea');` };
  expect(findRegistration(files, 'brew')).toEqual({ file: 'a.ts', line: 1, column: 21 });
  expect(findRegistration(files, 'brew_tea')).toBeUndefined();
});

import { LESSONS } from './lessons';

/** A hand-in as the app writes it. `codeOf` gives a lesson's files by `project/path`, or nothing to leave it out. */
export async function handIn(
  name: string,
  slugs: string[],
  codeOf = ({ start, solution }) => ({ ...start, ...solution }),
) {
  const work = {};
  for (const lesson of LESSONS.filter(({ slug }) => slugs.includes(slug))) {
    const { goals } = await lesson.load('lesson.ts');
    const answers = Object.fromEntries(goals.flatMap(({ id, answer }) => (answer ? [[id, answer]] : [])));
    const code = {};
    for (const [path, text] of Object.entries(codeOf(lesson)))
      (code[path.split('/')[0]] ??= {})[path.replace(/^.*?\//, '')] = text;
    work[lesson.slug] = {
      code,
      progress: { met: goals.map(({ id }) => id), answers, hintsShown: 0, passed: true, solved: false },
    };
  }
  return jsonFile(
    `${name}.json`,
    JSON.stringify({ format: 'mcp-glassbox-hand-in', version: 1, name, work, lessons: [] }),
  );
}

export const jsonFile = (name: string, text: string) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

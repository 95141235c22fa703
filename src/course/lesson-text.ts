export interface Choice {
  id: string;
  label: string;
  /** Shown once it is chosen: why it is right, or why not. */
  why: string;
}

/** A lesson's Markdown in one language, cut into its parts. */
export interface LessonText {
  body: string;
  /** By goal id. */
  goals: Record<string, { label: string; choices: Choice[] }>;
  hints: string[];
  takeaway: string;
  /** Reading for after the lesson is passed. */
  more: string;
}

const MARKER = /^<!-- *(goal|choice|why|hint|takeaway|more)(?: +([\w-]+))? *--> */m;

/** A comment at the start of a line opens each part. A `choice` belongs to the last `goal`, and a `why` to the last `choice`. */
export function readLessonText(markdown: string): LessonText {
  const [body = '', ...rest] = markdown.split(MARKER);
  const text: LessonText = { body: body.trim(), goals: {}, hints: [], takeaway: '', more: '' };
  let choices: Choice[] = [];
  for (let at = 0; at < rest.length; at += 3) {
    const [marker, id = '', written = ''] = rest.slice(at, at + 3);
    const content = written.trim();
    if (marker === 'goal') text.goals[id] = { label: content, choices: (choices = []) };
    else if (marker === 'choice') choices.push({ id, label: content, why: '' });
    else if (marker === 'why') Object.assign(choices.at(-1) ?? {}, { why: content });
    else if (marker === 'hint') text.hints.push(content);
    else if (marker === 'takeaway' || marker === 'more') text[marker] = content;
  }
  return text;
}

/** Fills each empty fence marked `ts #name` with the region of that name in a type-checked file. */
export function withSamples(markdown: string, samples: string): string {
  return markdown.replace(/^```ts #([\w-]+)\r?\n\s*```/gm, (fence, name: string) => {
    const [, indent = '', region] =
      new RegExp(`^( *)// #region ${name}\\r?\\n([^]*?)^ *// #endregion`, 'm').exec(samples) ?? [];
    return region === undefined
      ? fence
      : `\`\`\`ts\n${region.replace(new RegExp(`^${indent}`, 'gm'), '')}\`\`\``;
  });
}

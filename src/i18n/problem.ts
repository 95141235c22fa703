import type { Phrase } from './catalogue';

/** An error that is meant for the user to read. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly phrase: Phrase;

  constructor(phrase: Phrase, options?: ErrorOptions) {
    super('A problem with a message for the user', options);
    this.phrase = phrase;
  }
}

/** What to show for anything that was thrown. */
export function phraseOf(error: unknown): Phrase {
  if (error instanceof Problem) return error.phrase;
  return () => (error instanceof Error ? error.message : String(error));
}

const ANTHROPIC_KEY = /sk-ant-[\w-]{20,}/g;
const MARK = '[API key removed]';

/** Local endpoints take placeholders such as `ollama`, which are ordinary words and no secret. */
const SHORTEST_SECRET = 11;

export type Redact = <T>(value: T) => T;

/** Removes the given keys, and anything shaped like an Anthropic key, from a text or from JSON data. */
export function redactor(keys: () => (string | undefined)[]): Redact {
  const clean = (text: string): string =>
    keys()
      .reduce<string>(
        (rest, key) => (key && key.length >= SHORTEST_SECRET ? rest.replaceAll(key, MARK) : rest),
        text,
      )
      .replace(ANTHROPIC_KEY, MARK);

  return <T>(value: T): T => {
    if (value === undefined) return value;
    const json = JSON.stringify(value);
    const cleaned = clean(json);
    return cleaned === json ? value : (JSON.parse(cleaned) as T);
  };
}

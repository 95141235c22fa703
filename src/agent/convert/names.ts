/** OpenAI's limit, which is also Anthropic's for property names. */
const LONGEST = 64;

export function safeName(name: string): string {
  return name.replace(/[^\w-]/g, '_').slice(0, LONGEST) || '_';
}

/** `wanted` made safe, and numbered if `taken` has it. The result is added to `taken`. */
export function claimName(wanted: string, taken: Set<string>): string {
  const base = safeName(wanted);
  let name = base;
  for (let count = 2; taken.has(name); count++)
    name = `${base.slice(0, LONGEST - 1 - `${count}`.length)}_${count}`;
  taken.add(name);
  return name;
}

export function qualifiedName(server: string, tool: string): string {
  return safeName(`${safeName(server).slice(0, 20)}__${tool}`);
}

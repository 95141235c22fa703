import jsTokens from 'js-tokens';

const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** The offset of the first closing bracket that closes nothing. Inside a template, Sucrase fails on one without saying where. */
export function strayBracket(text: string): number | undefined {
  const open: string[] = [];
  let offset = 0;
  for (const { type, value } of jsTokens(text)) {
    if (type === 'TemplateHead' || (type === 'Punctuator' && '([{'.includes(value))) open.push(value);
    else if (type === 'TemplateTail') open.pop();
    else if (type === 'Punctuator' && value in OPENERS && open.pop() !== OPENERS[value]) return offset;
    offset += value.length;
  }
  return undefined;
}

import { LANGUAGES, type Language, type Localized } from '@/i18n/catalogue';
import type { JsonObject } from '@/wire/json';
import type { PromptUse } from '../model';

export interface ScriptCall {
  /** Names the result, for `{{id}}` and `{{id.path}}` in later arguments and in the answer. */
  id: string;
  tool: string;
  /** Preferred when several servers have the tool. The default is the server that the script lies beside. */
  server?: string;
  arguments?: JsonObject;
}

/** What the scripted model does for one question. The format is described in docs/chat.md. */
export interface Script {
  question: Localized;
  /** Other wordings that mean exactly this question. */
  aliases?: Partial<Localized<string[]>>;
  /** A shorter text for the suggestion button. */
  label?: Localized;
  /** Not suggested, though still answered. */
  hidden?: boolean;
  /** The script answers this MCP prompt, whatever its arguments. These ones are suggested. */
  prompt?: PromptUse & { server: string };
  /** Resources that the suggestion attaches. With an `id`, placeholders can read one. */
  attachments?: { id?: string; server: string; uri: string }[];
  /** Servers that the suggestion starts first. */
  servers?: string[];
  /** Texts for `{{name}}`, in the language of the question. */
  values?: Record<string, Localized>;
  /** One list of parallel calls per round. */
  steps: ScriptCall[][];
  answer: Localized;
}

/** The content of a `script.json`. */
export interface ScriptFile {
  /** Labels a suggestion that asks every question of the file in turn. */
  demo?: Localized;
  scripts: Script[];
}

export interface Match {
  script: Script;
  language: Language;
}

function normalise(question: string): string {
  return question
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s'‘’"“”]/g, '')
    .replace(/(?<![.?!。])[.?!。]+$/, '');
}

/** Finds the script whose question this is, give or take case, spacing, quotes and final punctuation. */
export function matchScript(
  scripts: Script[],
  question: string,
  preferred: Language,
  prompt?: PromptUse,
): Match | undefined {
  const forPrompt = prompt && scripts.find((script) => script.prompt?.name === prompt.name);
  if (forPrompt) return { script: forPrompt, language: preferred };
  const asked = normalise(question);
  for (const language of new Set([preferred, ...LANGUAGES])) {
    const script = scripts.find(({ question, aliases }) =>
      [question[language], ...(aliases?.[language] ?? [])].some((wording) => normalise(wording) === asked),
    );
    if (script) return { script, language };
  }
  return undefined;
}

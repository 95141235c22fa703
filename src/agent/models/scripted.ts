import { loadCatalogue, type Catalogue, type Language } from '@/i18n/catalogue';
import { qualifiedName, safeName } from '../convert/names';
import {
  blocksOf,
  isToolUse,
  textBlock,
  textsOf,
  type Block,
  type Message,
  type ModelRequest,
  type ModelTool,
  type ToolResult,
} from '../messages';
import { localModel, newToolUseId, type Model, type PromptUse } from '../model';
import type { Match, ScriptCall } from '../script/script';
import { fillData, fillText, resultText, Unfilled, type Scope } from '../script/template';

type Say = (text: Catalogue['agent']['scripted']) => string;

export type FindScript = (question: string, prompt?: PromptUse) => Promise<Match | undefined>;

/** Follows a script. Like a real model it keeps no state: how far it has come is read from the messages. */
export function scriptedModel(findScript: FindScript, language: Language): Model {
  return localModel('scripted', async (request, { prompt }) => {
    const start = request.messages.findLastIndex(isQuestion);
    const match = await findScript(textsOf(request.messages[start]?.content).at(-1) ?? '', prompt);
    const next = match ? follow(match, request, start, prompt) : (((text) => text.noScript) satisfies Say);
    if (Array.isArray(next)) return { content: next };
    const { agent } = await loadCatalogue(match?.language ?? language);
    return { content: [textBlock(next(agent.scripted))], unscripted: !match };
  });
}

function isQuestion({ role, content }: Message): boolean {
  return role === 'user' && blocksOf(content).at(-1)?.type !== 'tool_result';
}

function follow(
  { script, language }: Match,
  request: ModelRequest,
  start: number,
  prompt?: PromptUse,
): Block[] | Say {
  const scope: Scope = new Map([
    ['prompt', [JSON.stringify(prompt?.arguments ?? script.prompt?.arguments ?? {})]],
  ]);
  for (const [name, value] of Object.entries(script.values ?? {})) scope.set(name, [value[language]]);
  const opening = textsOf(request.messages[start]?.content);
  for (const { id, uri } of script.attachments ?? []) {
    const attached = opening.find((text) => text.startsWith(`Resource ${uri}`));
    if (id && attached) scope.set(id, [attached.slice(attached.indexOf('\n') + 1)]);
  }

  const rounds = resultsByRound(request.messages.slice(start + 1));
  const outcomes = script.steps.slice(0, rounds.length).flatMap((step, round) =>
    step.map((call, index) => {
      const result = rounds[round]![index];
      const texts = blocksOf(result?.content).map((block) =>
        block.type === 'text' ? block.text : `[${block.type}]`,
      );
      scope.set(call.id, texts);
      return { tool: call.tool, text: resultText(texts), failed: !result || result.is_error === true };
    }),
  );
  const report: Say = (text) =>
    outcomes
      .map(({ tool, failed, text: said }) => (failed ? text.failed : text.returned)(tool, said))
      .join('\n');
  if (outcomes.some((outcome) => outcome.failed)) return report;

  const step = script.steps[rounds.length];
  const missing = step?.find((call) => !findTool(call, request.tools));
  if (missing) return (text) => `${report(text)}\n${text.missingTool(missing.tool)}`.trim();
  try {
    if (!step) return [textBlock(fillText(script.answer[language], scope))];
    return step.map((call) => ({
      type: 'tool_use',
      id: newToolUseId(),
      name: findTool(call, request.tools)!,
      input: fillData(call.arguments ?? {}, scope),
    }));
  } catch (error) {
    if (!(error instanceof Unfilled)) throw error;
    return (text) => `${text.unfilled(error.message)}\n${report(text)}`.trim();
  }
}

/** For each reply so far, the results of its calls in the order of the calls. */
function resultsByRound(messages: Message[]): (ToolResult | undefined)[][] {
  const blocks = messages.flatMap((message) => blocksOf(message.content));
  const results = new Map(
    blocks.flatMap((block) => (block.type === 'tool_result' ? [[block.tool_use_id, block]] : [])),
  );
  return messages
    .map((message) => blocksOf(message.content).filter(isToolUse))
    .filter((uses) => uses.length > 0)
    .map((uses) => uses.map((use) => results.get(use.id)));
}

/** The name under which the host offers a tool: its own, or one with a server's name in front. */
function findTool({ tool, server = '' }: ScriptCall, tools: ModelTool[] = []): string | undefined {
  const names = tools.map(({ name }) => name);
  const exact = [qualifiedName(server, tool), tool, safeName(tool)].find((name) => names.includes(name));
  return exact ?? names.find((name) => name.endsWith(`__${safeName(tool)}`));
}

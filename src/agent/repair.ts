import type { Call, Round, Turn } from './conversation';
import type { OfferedTool } from './convert/tools';
import { isThinking, textBlock, type Block, type Message } from './messages';

/** What the loop sends, and may mend when the API refuses a part of it. */
export interface Sendable {
  turns: Turn[];
  tools: OfferedTool[];
}

/**
 * The conversion cannot know all that an API will refuse: a corrupt image, say, or a rule added later. This
 * reads the refusal and takes out the part that it names. Undefined means that there is nothing to take out.
 */
export function repair({ turns, tools }: Sendable, refusal: string): Sendable | undefined {
  const culprit = tools[Number(/\btools[.[](\d+)/.exec(refusal)?.[1])];
  if (culprit) {
    const last = turns.at(-1)!;
    const adaptations = [...last.adaptations, { kind: 'toolRefused' as const, subject: culprit.tool.name }];
    return {
      turns: turns.with(-1, { ...last, adaptations }),
      tools: tools.filter((tool) => tool !== culprit),
    };
  }

  const isAboutMedia = /\b(image|pdf|document|media)/i.test(refusal);
  if (!isAboutMedia && !/thinking|signature|bound to/i.test(refusal)) return undefined;
  const mended = turns.map((turn) => withoutThinking(isAboutMedia ? withoutMedia(turn) : turn));
  return JSON.stringify(mended) === JSON.stringify(turns) ? undefined : { turns: mended, tools };
}

function withoutThinking(turn: Turn): Turn {
  const strip = (round: Round): Round => ({
    ...round,
    content: round.content.filter((block) => !isThinking(block)),
  });
  return { ...turn, rounds: turn.rounds.map(strip) };
}

function withoutMedia(turn: Turn): Turn {
  const isMedia = (block: Block): boolean => block.type === 'image' || block.type === 'document';
  const describe = <T extends Block>(blocks: T[]): (T | ReturnType<typeof textBlock>)[] =>
    blocks.map((block) => (isMedia(block) ? textBlock(`[The API refused this ${block.type}.]`) : block));
  const notes = (blocks: Block[]): Turn['adaptations'] =>
    blocks.filter(isMedia).map((block) => ({ kind: 'described' as const, subject: block.type }));

  const mendCall = (call: Call): Call => ({
    ...call,
    output: describe(call.output),
    adaptations: [...call.adaptations, ...notes(call.output)],
  });
  const mendMessage = ({ role, content }: Message): Message => ({
    role,
    content: typeof content === 'string' ? content : describe(content),
  });
  const opened = turn.opening.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
  return {
    ...turn,
    opening: turn.opening.map(mendMessage),
    adaptations: [...turn.adaptations, ...notes(opened)],
    rounds: turn.rounds.map((round) => ({ ...round, calls: round.calls.map(mendCall) })),
  };
}

import type { Trace } from '@/wire/trace';
import { untilAborted } from './abort';
import { runCall, toCall, type ToolRunner } from './calls';
import { endTurn, messagesOf, type Call, type Ending, type Round, type Turn } from './conversation';
import { offerTools, type OfferedTool, type ServerTool } from './convert/tools';
import { askModel, withoutKeys, type Retry } from './exchange';
import { isToolUse, textBlock } from './messages';
import { ModelError, type Answer, type Model } from './model';
import type { Redact } from './redact';
import { readReply, usageOf } from './reply';

const MAX_REPAIRS = 5;

/** The reply that is on its way. */
export interface Draft {
  model: Round['model'];
  text: string;
  thinking: string;
  retry?: Retry;
}

export interface LoopOptions {
  model: Model;
  /** Asked before every round, since servers restart and tool lists change. */
  offer: () => Promise<{ system: string; tools: ServerTool[] }>;
  runner: ToolRunner;
  maxRounds: number;
  trace: Trace;
  redact: Redact;
  signal: AbortSignal;
  onChange?: (turns: Turn[]) => void;
  onDraft?: (draft: Draft | undefined) => void;
}

/** Runs the last of `turns` to its end: ask the model, run the tools that it names, ask again. Never rejects. */
export function runTurn(turns: Turn[], options: LoopOptions): Promise<Turn[]> {
  return new Loop(turns, options).run();
}

class Loop {
  #turns: Turn[];
  readonly #options: LoopOptions;
  #tools: OfferedTool[] = [];
  #exchange = '';
  #binding = '';
  #draft: Draft | undefined;

  constructor(turns: Turn[], options: LoopOptions) {
    this.#turns = turns;
    this.#options = options;
  }

  async run(): Promise<Turn[]> {
    const { maxRounds, signal, redact, model } = this.#options;
    let ending: Ending | undefined;
    try {
      for (let round = 0; round < maxRounds && !ending; round++) ending = await this.#round();
    } catch (error) {
      if (this.#draft?.text) this.#addRound({ content: [textBlock(redact(this.#draft.text))], calls: [] });
      const { failure } = withoutKeys(error, redact);
      const exchange = this.#exchange || undefined;
      ending = signal.aborted
        ? { kind: 'stopped' }
        : { kind: 'failed', failure, model: model.kind, exchange };
    }
    this.#setDraft(undefined);
    this.#update((turn) => endTurn(turn, ending ?? { kind: 'roundLimit' }));
    return this.#turns;
  }

  async #round(): Promise<Ending | undefined> {
    const { offer, signal } = this.#options;
    const { system, tools } = await untilAborted(offer(), signal);
    this.#tools = offerTools(tools);
    const answer = await this.#askUntilAccepted(system);
    const { content, ending } = readReply(answer, this.#turns);

    const uses = content.filter(isToolUse);
    const targets = uses.map((use) => this.#tools.find((tool) => tool.definition.name === use.name));
    const calls = uses.map((use, index) => toCall(use, targets[index]));
    this.#setDraft(undefined);
    this.#addRound({ content, calls, usage: usageOf(answer.reply) });

    await Promise.all(
      calls.map(async (call, index) => {
        const target = targets[index];
        if (target) await runCall(call, target, this.#options, (change) => this.#updateCall(call.id, change));
      }),
    );
    if (!ending) signal.throwIfAborted();
    return ending;
  }

  async #askUntilAccepted(system: string): Promise<Answer> {
    for (let repairs = 0; ; repairs++) {
      try {
        return await this.#ask(system);
      } catch (error) {
        if (!(error instanceof ModelError) || error.failure.reason !== 'rejected' || repairs === MAX_REPAIRS)
          throw error;
        const { repair } = await import('./repair');
        const mended = repair({ turns: this.#turns, tools: this.#tools }, error.message);
        if (!mended) throw error;
        this.#turns = mended.turns;
        this.#tools = mended.tools;
      }
    }
  }

  #ask(system: string): Promise<Answer> {
    const { model, signal, trace, redact } = this.#options;
    const tools = this.#tools.map((tool) => tool.definition);
    this.#binding = fingerprint(JSON.stringify([model.id, system, tools]));
    const request = {
      ...(system.trim() && { system }),
      ...(tools.length > 0 && { tools }),
      messages: messagesOf(this.#turns, this.#binding),
    };
    const blank = { model: { kind: model.kind, id: model.id }, text: '', thinking: '' };
    return askModel(model, request, {
      signal,
      trace,
      redact,
      prompt: this.#turns.at(-1)!.question.prompt,
      onAttempt: (exchange) => {
        this.#exchange = exchange;
        this.#setDraft(blank);
      },
      onDelta: (kind, text) =>
        this.#draft && this.#setDraft({ ...this.#draft, [kind]: this.#draft[kind] + text }),
      onRetry: (retry) => this.#setDraft({ ...blank, retry }),
    });
  }

  #setDraft(draft: Draft | undefined): void {
    this.#draft = draft;
    this.#options.onDraft?.(draft);
  }

  #addRound(parts: Pick<Round, 'content' | 'calls' | 'usage'>): void {
    const { kind, id } = this.#options.model;
    const round = { exchange: this.#exchange, model: { kind, id }, binding: this.#binding, ...parts };
    this.#update((turn) => ({ ...turn, rounds: [...turn.rounds, round] }));
  }

  #updateCall(id: string, change: Partial<Call>): void {
    this.#update((turn) => {
      const round = turn.rounds.at(-1)!;
      const calls = round.calls.map((call) => (call.id === id ? { ...call, ...change } : call));
      return { ...turn, rounds: turn.rounds.with(-1, { ...round, calls }) };
    });
  }

  #update(change: (turn: Turn) => Turn): void {
    const turn = this.#turns.at(-1)!;
    if (turn.ending) return;
    this.#turns = this.#turns.with(-1, change(turn));
    this.#options.onChange?.(this.#turns);
  }
}

/** Tells texts apart without storing them. A collision costs one refused request, which `repair` mends. */
function fingerprint(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length}:${hash}`;
}

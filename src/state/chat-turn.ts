import { untilAborted } from '@/agent/abort';
import { endTurn, type Turn } from '@/agent/conversation';
import { runTurn, type LoopOptions } from '@/agent/loop';
import { textBlock } from '@/agent/messages';
import type { ModelKind } from '@/agent/model';
import { approvalsOf } from './approvals';
import { chatSettingsOf } from './chat-settings';
import {
  isSwitchedOn,
  runningServers,
  systemPromptOf,
  toolRunnerOf,
  toolsOf,
  toPlainError,
} from './chat-tools';
import { redact } from './keys';
import type { Lab } from './lab';
import { loadModel } from './models';
import { openLab } from './open-lab';
import { serversOf } from './servers';

/** Runs the last of `turns` on the lab's servers. Never rejects. */
export async function answerTurn(
  lab: Lab,
  turns: Turn[],
  kind: ModelKind,
  options: Pick<LoopOptions, 'signal' | 'onChange' | 'onDraft'>,
): Promise<Turn[]> {
  const { signal } = options;
  const turn = turns.at(-1)!;
  const { question } = turn;
  const settings = chatSettingsOf(lab);

  const open = async (): Promise<Pick<Turn, 'opening' | 'adaptations'>> => {
    // Where servers were chosen, as by a command's link, the model gets no tools besides theirs.
    if (Object.keys(serversOf(lab).getState().servers).length === 0) void openLab(lab);
    await Promise.all([settings.getState().restored, approvalsOf(lab).getState().restored]);
    if (!question.prompt && !question.attachments?.length) {
      return { opening: [{ role: 'user', content: [textBlock(question.text)] }], adaptations: [] };
    }
    return redact(await (await import('./chat-opening')).openingOf(lab, question, signal));
  };
  const offer: LoopOptions['offer'] = async () => {
    await serversOf(lab).getState().settled();
    const servers = runningServers(lab);
    const tools = toolsOf(servers).filter((tool) => isSwitchedOn(lab, tool));
    return { system: systemPromptOf(settings.getState().systemPrompt, servers), tools };
  };

  try {
    const [model, opened] = await untilAborted(Promise.all([loadModel(lab, kind), open()]), signal);
    const { maxRounds } = settings.getState();
    const loop = { ...options, model, offer, maxRounds, runner: toolRunnerOf(lab), trace: lab.trace, redact };
    return await runTurn(turns.with(-1, { ...turn, ...opened }), loop);
  } catch (error) {
    const failure = { reason: 'other' as const, detail: redact(toPlainError(error).message) };
    return turns.with(
      -1,
      endTurn(turn, signal.aborted ? { kind: 'stopped' } : { kind: 'failed', failure, model: kind }),
    );
  }
}

import { textBlock, type Block } from '@/agent/messages';
import { newToolUseId } from '@/agent/model';
import type { Action } from '@/course/lesson';
import type { Answer } from '@/host/asks';
import type { JsonObject } from '@/wire/json';
import { approvalsOf } from './approvals';
import { asksOf } from './asks';
import { chatOf } from './chat';
import { runningServers, toolsOf } from './chat-tools';
import { explorerOf } from './explorer';
import { focusOf } from './focus';
import { hostRunsOf } from './host-runs';
import type { Lab } from './lab';
import { currentLanguage } from './language';
import { labModelOf } from './models';
import { remotesOf } from './remotes';
import { findScript } from './scripts';
import { sendRaw } from './send-raw';
import { serversOf } from './servers';
import { subscriptionsOf } from './subscriptions';
import { askScripts } from './suggestions';

interface Waiting<Item> {
  subscribe: (listener: (state: { waiting: Item[] | Record<string, Item> }) => void) => () => void;
}

/** Responds once to each thing that comes to wait for the user in a store, until the returned function is called. */
function respond<Item extends object>(store: Waiting<Item>, to: (item: Item) => void): () => void {
  const seen = new WeakSet<Item>();
  return store.subscribe(({ waiting }) => {
    for (const item of Object.values(waiting).filter((candidate) => !seen.has(candidate))) {
      seen.add(item);
      queueMicrotask(() => to(item));
    }
  });
}

function answerAsks(lab: Lab, answers: JsonObject[]): () => void {
  const left = [...answers];
  return respond(asksOf(lab), ({ answer, decline }) =>
    left.length > 0 ? answer(left.shift() as Answer) : decline(),
  );
}

async function ask(
  lab: Lab,
  { ask: wordings, approve, turns, answers }: Extract<Action, { ask: unknown }>,
): Promise<void> {
  const { language } = currentLanguage();
  const decisions = [...approve];
  const replies = (turns ?? []).map((turn): Block[] =>
    Array.isArray(turn)
      ? turn.map(({ tool, with: input }) => ({ type: 'tool_use', id: newToolUseId(), name: tool, input }))
      : [textBlock(turn[language])],
  );
  const script = (await findScript(lab, wordings[language]))?.script;
  const chat = chatOf(lab).getState();
  await chat.stop();
  const stops = [
    respond(approvalsOf(lab), ({ decide }) => decide(decisions.shift() === false ? 'deny' : 'once')),
    respond(labModelOf(lab), ({ reply }) => reply(replies.shift() ?? [])),
    answerAsks(lab, answers),
  ];
  focusOf(lab).setState({ companion: 'chat' });
  const { fixed } = labModelOf(lab).getState();
  labModelOf(lab).setState({ fixed: turns ? 'you' : 'scripted' });
  await (script ? askScripts(lab, [script]) : chat.ask(wordings[language]));
  labModelOf(lab).setState({ fixed });
  for (const stop of stops) stop();
}

async function signInAfresh(lab: Lab, id: string): Promise<void> {
  const { signIn, signOut } = await import('./sign-in-actions');
  signOut(lab, id);
  await serversOf(lab).getState().start(id);
  const approve = remotesOf(lab).getState().signIns[id]?.approve;
  if (approve) await signIn(lab, id, approve);
}

/** Does one thing in a lab as a user would, through the stores that the panes use. It never spends a key. */
export async function takeAction(lab: Lab, action: Action): Promise<void> {
  const servers = serversOf(lab).getState();
  const server = ('server' in action ? action.server : undefined) ?? lab.autostart[0] ?? '';
  if ('era' in action) servers.setEra(action.era);
  await servers.settled();
  if ('ask' in action) await ask(lab, action);
  else if ('signIn' in action) await signInAfresh(lab, action.signIn);
  else if ('offer' in action) {
    for (const tool of toolsOf(runningServers(lab)))
      approvalsOf(lab)
        .getState()
        .setRule(tool, { off: !action.offer.includes(tool.tool.name) });
  } else if ('watch' in action) await subscriptionsOf(lab).getState().subscribe(server, action.watch);
  else if ('send' in action)
    await sendRaw(lab, server, typeof action.send === 'string' ? action.send : JSON.stringify(action.send));
  else if ('use' in action) {
    const item = { kind: action.use, name: action.name };
    const explorer = explorerOf(lab).getState();
    const stop = answerAsks(lab, action.answers);
    explorer.fill(server, item, action.with);
    await explorer.run(server, item, action.with, { cancelAtProgress: action.cancel });
    stop();
  } else if ('run' in action) {
    const runs = hostRunsOf(lab);
    const stop = runs.subscribe((state) => state.runs[action.run]?.consent?.decide('scripted'));
    focusOf(lab).getState().selectProject(action.run);
    const ended = runs.getState().run(action.run);
    for (const line of action.stdin.split('\n').filter(Boolean)) runs.getState().type(action.run, line);
    runs.getState().endInput(action.run);
    await ended;
    stop();
  }
}

/** The words about real servers. They load with that code, in both languages, so that a failure follows the switch. */
import type { Catalogue, Phrase } from './catalogue';
import { remote as en } from './en/remote';
import { Problem } from './problem';
import { remote as zh } from './zh/remote';

export type RemoteText = typeof en;

export function remoteText({ common }: Catalogue): RemoteText {
  return common.language === 'zh' ? zh : en;
}

export function remotePhrase(say: (text: RemoteText) => string): Phrase {
  return (text) => say(remoteText(text));
}

export function remoteProblem(say: (text: RemoteText) => string): Problem {
  return new Problem(remotePhrase(say));
}

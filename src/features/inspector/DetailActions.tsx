import { BookOpen, Code, Diff, Pin, Repeat2, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { findingsOf } from '@/state/findings';
import { focusOf } from '@/state/focus';
import { useLab } from '@/state/lab';
import { notify } from '@/state/notices';
import { useProjectList } from '@/state/projects';
import { useServer } from '@/state/servers';
import { Button, buttonClass, IconButton } from '@/ui/Button';
import { copyText } from '@/ui/copy-text';
import { CopyButton } from '@/ui/CopyButton';
import { subjectOf } from '@/wire/describe';
import { bodyOf, laneOf, type Entry } from '@/wire/entry';
import { toCurl, type HttpExchange } from '@/wire/http-exchange';
import { isMethod, METHODS } from '@/wire/notes/methods';
import { specUrl } from '@/wire/notes/spec';
import { resendText } from './drafts';
import { useDetailText } from './long-text';
import { togglePin, useView, viewOf, type Tool } from './view';

const REGISTERED = ['tools/call', 'prompts/get', 'resources/read'];
const QUIET = { variant: 'quiet', size: 'small' } as const;

interface DetailActionsProps {
  entry: Entry;
  http: HttpExchange | undefined;
  tools: readonly Tool[];
}

export function DetailActions({ entry, http, tools }: DetailActionsProps): ReactNode {
  const words = useDetailText().words.actions;
  const lab = useLab();
  const { event, index, method, role } = entry;
  const pinned = useView((view) => view.pinned.has(index));
  const isBase = useView((view) => view.base === index);
  const project = useProjectList().find(({ name }) => name === laneOf(event));
  const { connection } = useServer(project?.id);
  const request = role === 'result' || role === 'error' ? lab.trace.entries[entry.partner ?? -1] : entry;
  const page = isMethod(method)
    ? METHODS[method].page
    : event.kind === 'http' && event.purpose === 'mcp'
      ? 'http'
      : event.kind === 'mcp' && 'basic';
  const curl = http && toCurl(http);

  const resend = (): void => {
    if (!connection || request?.event.kind !== 'mcp') return;
    const { from } = request.event;
    const text = resendText(request, connection.tap.ids[from].fresh());
    viewOf(lab).setState({ composing: true, draft: { projectId: project?.id, from, text } });
  };
  const showCode = (): void => {
    if (project && request)
      focusOf(lab)
        .getState()
        .showCode(project.id, { name: subjectOf(bodyOf(request)) });
  };
  const copyCurl = async (command: string): Promise<void> => {
    if (await copyText(command)) notify({ message: () => words.copiedCurl });
  };
  return (
    <div className="-mx-2 flex flex-wrap items-center gap-0.5">
      {page && (
        <a
          href={specUrl(page, findingsOf(lab).eraOf(index))}
          target="_blank"
          rel="noreferrer"
          className={buttonClass(QUIET)}
        >
          <BookOpen aria-hidden size={14} />
          {words.spec}
        </a>
      )}
      {tools.includes('code') && project && REGISTERED.includes(method ?? '') && (
        <Button {...QUIET} icon={Code} onClick={showCode}>
          {words.code}
        </Button>
      )}
      {tools.includes('compose') && connection && request?.event.kind === 'mcp' && (
        <Button {...QUIET} icon={Repeat2} onClick={resend}>
          {words.resend}
        </Button>
      )}
      <span className="ml-auto" />
      {curl && <IconButton icon={SquareTerminal} label={words.curl} onClick={() => void copyCurl(curl)} />}
      <CopyButton label={words.copy} text={() => event.raw} />
      <IconButton
        icon={Diff}
        label={words.compare}
        aria-pressed={isBase}
        onClick={() => viewOf(lab).setState({ base: isBase ? undefined : index })}
      />
      <IconButton icon={Pin} label={words.pin} aria-pressed={pinned} onClick={() => togglePin(lab, index)} />
    </div>
  );
}

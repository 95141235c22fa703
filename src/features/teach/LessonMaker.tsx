import { Plus } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { argumentsOf, NEW_CHECK } from '@/course/lesson-draft';
import type { Shared } from '@/course/sharing';
import { useText } from '@/state/language';
import { changeDraft, draftRestored, tryDraft, useDraft } from '@/state/lesson-draft';
import { notifyError } from '@/state/notices';
import { useProjectList } from '@/state/projects';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { Labelled } from '@/ui/Labelled';
import { shownAtOnce } from '@/ui/lazy';
import { useClassroomText } from '@/views/classroom-text';
import { Markdown } from '@/views/markdown/Markdown';
import { ShareDialog } from '@/views/ShareDialog';
import { CheckFields } from './CheckFields';

const MOST_CHECKS = 20;

/** Needs the playground's lab around it. */
export default function LessonMaker(): ReactNode {
  use(shownAtOnce(draftRestored));
  const catalogue = useText();
  const text = useClassroomText().write;
  const draft = useDraft();
  const { checks } = draft;
  const servers = useProjectList().filter(({ kind, id }) => kind === 'server' && !/^(web|local)-/.test(id));
  const [{ busy, trouble, shared }, setOutcome] = useState<{
    busy?: boolean;
    trouble?: string;
    shared?: Shared;
  }>({});

  const verify = async (): Promise<void> => {
    const unreadable = checks.findIndex((check) => !argumentsOf(check));
    if (unreadable >= 0) return setOutcome({ trouble: text.badArguments(unreadable + 1) });
    setOutcome({ busy: true });
    const { shared: lesson, atStart, solved } = await tryDraft(draft).finally(() => setOutcome({}));
    if (solved[0]) setOutcome({ trouble: text.solutionFails(solved[0].reason(catalogue)) });
    else
      setOutcome(
        atStart.length === 0 ? { trouble: text.startPasses } : { shared: { kind: 'lesson', lesson } },
      );
  };
  const bound = (name: 'title' | 'text' | 'hint' | 'start' | 'solution'): object => ({
    value: draft[name],
    required: name !== 'hint',
    className: 'field',
    onChange: ({ target }: { target: { value: string } }) => changeDraft({ [name]: target.value }),
  });
  return (
    <div className="grid items-start gap-8 lg:grid-cols-[3fr_2fr]">
      <form
        className="min-w-0 space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          verify().catch(notifyError);
        }}
      >
        <Labelled label={text.title}>
          <input {...bound('title')} />
        </Labelled>
        <Labelled label={text.text}>
          <textarea rows={7} {...bound('text')} />
        </Labelled>
        <Labelled label={text.hint}>
          <input {...bound('hint')} />
        </Labelled>
        <div className="grid items-end gap-3 sm:grid-cols-[1fr_1fr_auto]">
          {(['start', 'solution'] as const).map((name) => (
            <Labelled key={name} label={text[name]}>
              <select {...bound(name)}>
                <option value="">{text.choose}</option>
                {servers.map((server) => (
                  <option key={server.id} value={server.id}>
                    {server.name}
                  </option>
                ))}
              </select>
            </Labelled>
          ))}
          <Link href="/play" className="link pb-1.5 text-muted">
            {text.playground}
          </Link>
        </div>
        {checks.map((check, index) => (
          <CheckFields
            key={index}
            number={index + 1}
            check={check}
            onChange={(changed) => changeDraft({ checks: checks.with(index, changed) })}
            onRemove={
              checks.length > 1 ? () => changeDraft({ checks: checks.toSpliced(index, 1) }) : undefined
            }
          />
        ))}
        {trouble && (
          <Callout tone="error" role="alert">
            {trouble}
          </Callout>
        )}
        <div className="flex justify-between gap-2">
          <Button
            icon={Plus}
            disabled={checks.length >= MOST_CHECKS}
            onClick={() => changeDraft({ checks: [...checks, NEW_CHECK] })}
          >
            {text.add}
          </Button>
          <Button type="submit" variant="primary" disabled={busy}>
            {busy ? text.verifying : text.verify}
          </Button>
        </div>
      </form>
      <section aria-label={text.preview} className="card min-h-48 min-w-0 space-y-3 bg-surface p-6">
        <p className="eyebrow">{text.preview}</p>
        <p className="text-2xl font-semibold tracking-tight wrap-anywhere">{draft.title}</p>
        <Markdown className="text-base">{draft.text}</Markdown>
      </section>
      {shared && (
        <ShareDialog
          shared={shared}
          title={draft.title}
          about={text.verified}
          onClose={() => setOutcome({})}
        />
      )}
    </div>
  );
}

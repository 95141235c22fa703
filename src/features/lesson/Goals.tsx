import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Goal } from '@/course/lesson';
import type { Choice, LessonText } from '@/course/lesson-text';
import { useText } from '@/state/language';
import type { LessonRun } from '@/state/lesson-run';
import { useLessonProgress } from '@/state/progress';
import { LessonMarkdown } from './LessonMarkdown';

function Mark({ met, failed }: { met: boolean; failed: boolean }): ReactNode {
  const text = useText().course;
  const label = met ? text.goalMet : failed ? text.goalFailed : text.goalOpen;
  const look = met ? 'bg-ok text-page' : failed ? 'bg-danger text-page' : 'border-[1.5px] border-line-strong';
  return (
    <span
      role="img"
      aria-label={label}
      className={clsx(
        'mt-0.5 grid size-4.5 shrink-0 place-items-center rounded-full transition-colors',
        look,
      )}
    >
      {met ? (
        <Check aria-hidden size={12} strokeWidth={3} />
      ) : (
        failed && <X aria-hidden size={12} strokeWidth={3} />
      )}
    </span>
  );
}

interface ChoicesProps {
  choices: Choice[];
  chosen: string | undefined;
  right: boolean;
  labelledBy: string;
  onChoose: (id: string) => void;
}

function Choices({ choices, chosen, right, labelledBy, onChoose }: ChoicesProps): ReactNode {
  return (
    <div role="radiogroup" aria-labelledby={labelledBy} className="space-y-1.5">
      {choices.map(({ id, label, why }) => (
        <div
          key={id}
          className={clsx(
            'rounded-lg border',
            id !== chosen
              ? 'hover:border-line-strong'
              : right
                ? 'border-ok/40 bg-ok-soft'
                : 'border-danger/40 bg-danger-soft',
          )}
        >
          <label className="flex cursor-pointer items-start gap-2 px-2.5 py-1.5">
            <input
              type="radio"
              name={labelledBy}
              checked={id === chosen}
              onChange={() => onChoose(id)}
              className="mt-1 shrink-0"
            />
            <LessonMarkdown className="min-w-0">{label}</LessonMarkdown>
          </label>
          <div aria-live="polite">
            {id === chosen && why && (
              <LessonMarkdown className="px-2.5 pb-2 pl-8 text-muted">{why}</LessonMarkdown>
            )}
          </div>
        </div>
      ))}
    </div>
  );
}

function GoalItem({
  run,
  goal,
  wording,
}: {
  run: LessonRun;
  goal: Goal;
  wording: LessonText['goals'][string] | undefined;
}): ReactNode {
  const text = useText();
  const labelId = useId();
  const { lesson, answer, showFailure } = run.getState();
  const progress = useLessonProgress(lesson.slug);
  const failure = useStore(run, (state) => state.failures[goal.id]);
  const met = progress.met.includes(goal.id);
  const given = progress.answers[goal.id];
  const pointsAtMessage =
    lesson.plan.wire && (failure?.entry !== undefined || Boolean(failure?.evidence?.length));
  return (
    <li data-testid="lesson-goal" data-kind={goal.kind} data-met={met} className="flex gap-2.5">
      <Mark met={met} failed={failure !== undefined} />
      <div className="min-w-0 flex-1 space-y-1.5">
        <div id={labelId}>
          <LessonMarkdown>{wording?.label ?? goal.id}</LessonMarkdown>
        </div>
        {goal.kind === 'choice' && (
          <Choices
            choices={wording?.choices ?? []}
            chosen={given}
            right={met}
            labelledBy={labelId}
            onChoose={(id) => answer(goal.id, id)}
          />
        )}
        {goal.kind === 'find' && (
          <input
            aria-labelledby={labelId}
            placeholder={text.course.yourAnswer}
            value={given ?? ''}
            readOnly={met}
            spellCheck={false}
            onChange={(event) => answer(goal.id, event.target.value)}
            className="field w-full font-mono"
          />
        )}
        {failure && (
          <p
            data-testid="lesson-failure"
            className="rounded-lg bg-danger-soft px-2.5 py-1.5 text-xs/5 wrap-anywhere"
          >
            {failure.reason(text)}{' '}
            {pointsAtMessage && (
              <button type="button" onClick={() => showFailure(failure)} className="link font-medium">
                {text.course.showMessage}
              </button>
            )}
          </p>
        )}
      </div>
    </li>
  );
}

export function Goals({ run, wordings }: { run: LessonRun; wordings: LessonText['goals'] }): ReactNode {
  const heading = useText().course.goals;
  return (
    <section className="card p-4">
      <h2 className="mb-3 font-semibold">{heading}</h2>
      <ol className="space-y-3">
        {run.getState().lesson.plan.goals.map((goal) => (
          <GoalItem key={goal.id} run={run} goal={goal} wording={wordings[goal.id]} />
        ))}
      </ol>
    </section>
  );
}

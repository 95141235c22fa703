import { Ellipsis, FlaskConical, GitCompareArrows, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import { useText } from '@/state/language';
import type { LessonRun } from '@/state/lesson-run';
import { copyToPlayground, resetLesson, solveLesson } from '@/state/lesson-shortcuts';
import { notifyError } from '@/state/notices';
import { Button, IconButton } from '@/ui/Button';
import { Menu } from '@/ui/Menu';
import { lazy, Suspense } from '@/ui/lazy';

const SolutionDiff = lazy(() => import('./SolutionDiff'));

export function LessonActions({ run }: { run: LessonRun }): ReactNode {
  const text = useText().course;
  const [, navigate] = useLocation();
  const { lesson, busy } = useStore(run);
  const [comparing, setComparing] = useState(false);
  const openInPlayground = (): void => void copyToPlayground(run).then(() => navigate('/play'), notifyError);
  const more = [
    {
      label: text.compare,
      icon: GitCompareArrows,
      disabled: Object.keys(lesson.solution).length === 0,
      run: () => setComparing(true),
    },
    { label: text.openInPlayground, icon: FlaskConical, run: openInPlayground },
  ];
  return (
    <>
      <Button
        data-testid="lesson-solve"
        disabled={busy}
        onClick={() => void solveLesson(run).catch(notifyError)}
        className="px-2.5!"
      >
        {text.solve}
      </Button>
      <IconButton
        icon={RotateCcw}
        label={text.reset}
        disabled={busy}
        onClick={() => void resetLesson(run).catch(notifyError)}
      />
      <Menu items={more}>{(trigger) => <IconButton icon={Ellipsis} label={text.more} {...trigger} />}</Menu>
      <Suspense>{comparing && <SolutionDiff lesson={lesson} onClose={() => setComparing(false)} />}</Suspense>
    </>
  );
}

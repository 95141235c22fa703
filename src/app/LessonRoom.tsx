import type { ReactNode } from 'react';
import type { Lesson } from '@/course/lesson';
import { InspectorPane } from '@/features/inspector/InspectorPane';
import { LessonPane } from '@/features/lesson/LessonPane';
import { LabContext } from '@/state/lab';
import { useText } from '@/state/language';
import { openLessonLab } from '@/state/lesson-lab';
import { createLessonRun } from '@/state/lesson-run';
import { useOpened } from '@/state/use-opened';
import type { Project } from '@/workspace/project';
import { Columns, type Column } from './Columns';
import { EraSwitch } from './EraSwitch';
import { Workbench } from './Workbench';

/** A lesson beside the panes that it uses, and no others. */
export function LessonRoom({ lesson, origin }: { lesson: Lesson; origin: Project['origin'] }): ReactNode {
  const text = useText().app.panes;
  const opened = useOpened(() => {
    const lab = openLessonLab(lesson, origin);
    return { lab, run: createLessonRun(lesson, lab) };
  });
  if (!opened) return null;
  const { lab, run } = opened;

  const { panes, wire, eraSwitch } = lesson.plan;
  const all = panes.length > 0 && wire;
  const columns: Column[] = [
    { id: 'side', label: text.lesson, size: all ? '30%' : '44%', content: <LessonPane run={run} /> },
  ];
  if (panes.length > 0)
    columns.push({
      id: 'work',
      label: text.work,
      content: (
        <Workbench chips panes={panes}>
          {eraSwitch && <EraSwitch />}
        </Workbench>
      ),
    });
  if (wire)
    columns.push({
      id: 'wire',
      label: text.wire,
      size: all ? '32%' : undefined,
      content: (
        <InspectorPane
          {...wire}
          code={panes.includes('code')}
          withModel={panes.includes('chat') || lab.originals.some(({ kind }) => kind === 'host')}
        />
      ),
    });
  return (
    <LabContext value={lab}>
      <Columns first="side" columns={columns} />
    </LabContext>
  );
}

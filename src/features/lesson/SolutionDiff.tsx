import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Lesson } from '@/course/lesson';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { projectsOf } from '@/state/projects';
import { Dialog } from '@/ui/Dialog';
import { DiffView } from '@/views/DiffView';

export default function SolutionDiff({
  lesson,
  onClose,
}: {
  lesson: Lesson;
  onClose: () => void;
}): ReactNode {
  const text = useText();
  const projects = useStore(projectsOf(useLab()), (state) => state.projects);
  const changed = Object.entries(lesson.solution)
    .flatMap(([id, files]) =>
      Object.entries(files).map(([path, after]) => {
        const before = (projects[id]?.files ?? lesson.start[id])?.[path] ?? '';
        return { name: `${id}/${path}`, before, after };
      }),
    )
    .filter(({ before, after }) => before !== after);
  return (
    <Dialog wide title={text.course.compareTitle} closeLabel={text.common.close} onClose={onClose}>
      {changed.length === 0 && <p className="text-muted">{text.course.sameAsSolution}</p>}
      {changed.map(({ name, before, after }) => (
        <section key={name} className="mb-4 last:mb-0">
          <h3 className="mb-1.5 font-mono text-xs">{name}</h3>
          <DiffView before={before} after={after} />
        </section>
      ))}
    </Dialog>
  );
}

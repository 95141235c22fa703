import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { CARDS, CHAPTERS } from '@/course/course-map';
import type { Shared } from '@/course/sharing';
import { useLanguage } from '@/state/language';
import { Button } from '@/ui/Button';
import { Labelled } from '@/ui/Labelled';
import { useClassroomText } from '@/views/classroom-text';
import { ShareDialog } from '@/views/ShareDialog';

/** Outlives the page, so that the teacher can go and look at a lesson. */
const useChoice = create(() => ({ title: '', slugs: [] as string[] }));

export function AssignmentMaker(): ReactNode {
  const text = useClassroomText().assignment;
  const language = useLanguage();
  const { title, slugs } = useChoice();
  const [shared, setShared] = useState<Shared>();
  const chosen = CARDS.filter(({ slug }) => slugs.includes(slug));
  const toggle = (slug: string): void =>
    useChoice.setState({
      slugs: slugs.includes(slug) ? slugs.filter((other) => other !== slug) : [...slugs, slug],
    });
  return (
    <>
      <div className="sticky top-0 z-10 mb-4 flex flex-wrap items-end gap-3 border-b bg-page py-3">
        <Labelled label={text.title} className="w-72">
          <input
            value={title}
            placeholder={text.untitled}
            maxLength={120}
            onChange={(event) => useChoice.setState({ title: event.target.value })}
            className="field"
          />
        </Labelled>
        <Button
          variant="primary"
          icon={Share2}
          disabled={chosen.length === 0}
          onClick={() =>
            setShared({ kind: 'assignment', assignment: { title, lessons: chosen.map(({ slug }) => slug) } })
          }
        >
          {text.share}
        </Button>
        <p className="pb-1.5 text-muted">
          {text.chosen(
            chosen.length,
            chosen.reduce((sum, { minutes }) => sum + minutes, 0),
          )}
        </p>
      </div>
      <div className="gap-8 sm:columns-2 lg:columns-3">
        {CHAPTERS.map((chapter) => (
          <fieldset key={chapter.title.en} className="mb-5 break-inside-avoid">
            <legend className="mb-1 text-base font-semibold">{chapter.title[language]}</legend>
            {chapter.cards.map(({ slug, title: name }) => (
              <label key={slug} className="flex cursor-pointer items-center gap-2 py-1">
                <input type="checkbox" checked={slugs.includes(slug)} onChange={() => toggle(slug)} />
                {name[language]}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      {shared && (
        <ShareDialog shared={shared} title={title || text.untitled} onClose={() => setShared(undefined)} />
      )}
    </>
  );
}

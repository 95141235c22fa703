import { Popover } from '@base-ui/react/popover';
import type { ReactNode } from 'react';
import { useGlossary } from '@/views/reference-text';
import { LessonLink } from '@/views/LessonLink';
import { Markdown } from '@/views/markdown/Markdown';

export default function TermPopup({
  id,
  anchor,
  onClose,
}: {
  id: string;
  anchor: HTMLElement;
  onClose: () => void;
}): ReactNode {
  const term = useGlossary().find((article) => article.id === id);
  return (
    term && (
      <Popover.Root open onOpenChange={onClose}>
        <Popover.Portal>
          <Popover.Positioner anchor={anchor} sideOffset={6} className="z-50">
            <Popover.Popup
              finalFocus={() => anchor}
              className="card w-72 animate-rise space-y-1 p-3 shadow-popup"
            >
              <Popover.Title className="font-semibold">{term.title}</Popover.Title>
              <Markdown>{term.body}</Markdown>
              <LessonLink slug={term.lesson} />
            </Popover.Popup>
          </Popover.Positioner>
        </Popover.Portal>
      </Popover.Root>
    )
  );
}

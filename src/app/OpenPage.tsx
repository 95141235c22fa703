import { FileUp, Link2Off, Share2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { SHARED, type Shared, type SharedPlayground } from '@/course/sharing';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf, Problem } from '@/i18n/problem';
import { useText } from '@/state/language';
import { Empty } from '@/ui/Empty';
import { FileButton } from '@/ui/FileButton';
import { useClassroomText } from '@/views/classroom-text';
import { fromFile, fromFragment } from '@/workspace/parcel';
import { SharedRoom } from './SharedRoom';

/** Where a shared link arrives. With no `fragment`, it asks for a shared file. */
export default function OpenPage({
  fragment,
  isEmbedded = false,
}: {
  fragment?: string;
  isEmbedded?: boolean;
}): ReactNode {
  const text = useText();
  const words = useClassroomText().share;
  const [, navigate] = useLocation();
  const [{ playground, trouble }, setOutcome] = useState<{ playground?: SharedPlayground; trouble?: Phrase }>(
    {},
  );

  const enter = async (shared: Shared): Promise<void> => {
    if (shared.kind === 'playground') return setOutcome({ playground: shared.playground });
    if (isEmbedded) throw new Problem(({ files }) => files.parcel.notEmbeddable);
    const { takeAssignment, takeLesson } = await import('@/state/coursework');
    const place =
      shared.kind === 'lesson'
        ? `/learn/${await takeLesson(shared.lesson)}`
        : await takeAssignment(shared.assignment).then(() => '/learn');
    navigate(place, { replace: true });
  };
  const open = (reading: Promise<Shared>): void =>
    void reading.then(enter).catch((error: unknown) => setOutcome({ trouble: phraseOf(error) }));
  const openLink = useEffectEvent((packed: string) => open(fromFragment(SHARED, packed)));
  useEffect(() => (fragment === undefined ? undefined : openLink(fragment)), [fragment]);

  if (playground) return <SharedRoom shared={playground} isEmbedded={isEmbedded} />;
  if (fragment !== undefined && !trouble) return null;
  const chooser = !isEmbedded && (
    <FileButton
      icon={FileUp}
      data-testid="open-shared"
      onFiles={([file]) => file && open(fromFile(SHARED, file))}
    >
      {text.course.openShared}
    </FileButton>
  );
  return (
    <>
      <h1 className="sr-only">{text.course.openShared}</h1>
      <Empty
        icon={trouble ? Link2Off : Share2}
        title={trouble ? words.cannotOpen : words.choose}
        actions={chooser}
      >
        {trouble && <p role="alert">{trouble(text)}</p>}
      </Empty>
    </>
  );
}

import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { CARDS } from '@/course/course-map';
import { useLanguage } from '@/state/language';

export function LessonLink({ slug }: { slug: string }): ReactNode {
  const language = useLanguage();
  return (
    <Link href={`/learn/${slug}`} className="link inline-flex items-center gap-1.5 text-xs text-muted">
      <GraduationCap aria-hidden size={13} className="shrink-0" />
      {CARDS.find((card) => card.slug === slug)?.title[language]}
    </Link>
  );
}

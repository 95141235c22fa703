import type { Localized } from '@/i18n/catalogue';

/** A lesson's `card.json`: what the map shows without loading the lesson. */
interface CardFile {
  title: Localized;
  summary: Localized;
  minutes: number;
  /** On the 30-minute path. */
  quick?: boolean;
}

export interface Card extends CardFile {
  slug: string;
  /** Relative to this module, as the globs give it. */
  folder: string;
}

export interface Chapter {
  /** Absent for the bug hunts, whose folder has no number: they stand beside the chapters. */
  number: number | undefined;
  title: Localized;
  summary: Localized;
  cards: Card[];
}

const chapterFiles = import.meta.glob<Pick<Chapter, 'title' | 'summary'>>(
  '../content/lessons/*/chapter.json',
  { eager: true, import: 'default' },
);
const cardFiles = import.meta.glob<CardFile>('../content/lessons/*/*/card.json', {
  eager: true,
  import: 'default',
});

// Folders are named `<order>-<slug>`, and a glob lists them in that order.
export const CHAPTERS: Chapter[] = Object.entries(chapterFiles).map(([chapterPath, chapter]) => {
  const chapterFolder = chapterPath.replace('chapter.json', '');
  const cards = Object.entries(cardFiles)
    .filter(([path]) => path.startsWith(chapterFolder))
    .map(([path, card]) => ({
      ...card,
      folder: path.replace('card.json', ''),
      slug: path.replace(/^.*\/\d+-([^/]+)\/card\.json$/, '$1'),
    }));
  return { ...chapter, number: Number(/lessons\/(\d+)/.exec(chapterFolder)?.[1]) || undefined, cards };
});

export const CARDS: Card[] = CHAPTERS.flatMap((chapter) => chapter.cards);

export const QUICK_PATH: Card[] = CARDS.filter((card) => card.quick);

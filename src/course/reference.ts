import type { Language } from '@/i18n/catalogue';

export type Book = 'glossary' | 'troubleshooting';

export interface Article {
  id: string;
  title: string;
  /** Markdown. */
  body: string;
  /** The slug of the lesson that teaches it. */
  lesson: string;
}

const books = import.meta.glob<string>('../content/reference/*.md', { query: '?raw', import: 'default' });

/** An article is `<!-- id lesson -->`, a heading, and its text. */
export async function loadBook(book: Book, language: Language): Promise<Article[]> {
  const markdown = (await books[`../content/reference/${book}.${language}.md`]?.()) ?? '';
  return Array.from(
    markdown.matchAll(/<!-- (\S+) (\S+) -->\s+## (.+)([^]*?)(?=<!--|$)/g),
    ([, id = '', lesson = '', title = '', body = '']) => ({
      id,
      lesson,
      title: title.replace(/[`\\]/g, ''),
      body: body.trim(),
    }),
  );
}

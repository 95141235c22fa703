import { Autocomplete } from '@base-ui/react/autocomplete';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { CARDS } from '@/course/course-map';
import { useLanguage, useText } from '@/state/language';
import { useReference } from '@/views/reference-text';
import { Badge } from '@/ui/Badge';
import { Dialog } from '@/ui/Dialog';

interface Hit {
  href: string;
  kind: string;
  title: string;
  about: string;
  /** Found by these words too, such as its title in the other language. */
  aliases?: string;
}

function useEverything(): Hit[] {
  const language = useLanguage();
  const { words, methods, ...books } = useReference();
  return [
    ...CARDS.map(({ slug, title, summary }) => ({
      href: `/learn/${slug}`,
      kind: words.lesson,
      title: title[language],
      about: summary[language],
      aliases: `${title.en} ${title.zh}`,
    })),
    ...(['glossary', 'troubleshooting'] as const).flatMap((book) =>
      books[book].map(({ id, title, body }) => ({
        href: `/${book}/${id}`,
        kind: words.sections[book],
        title,
        about: body.replaceAll('`', ''),
      })),
    ),
    ...Object.entries(methods).map(([title, about]) => ({
      href: `/methods/${title}`,
      kind: words.sections.methods,
      title,
      about,
    })),
  ];
}

/** Every word must be somewhere in a hit, which suits Chinese too. The shortest titles that hold them all come first. */
function search(hits: Hit[], query: string): Hit[] {
  const wanted = query.normalize('NFKC').toLowerCase().split(/\s+/);
  const holdsAll = (text: string): boolean =>
    wanted.every((word) => text.normalize('NFKC').toLowerCase().includes(word));
  const found = hits.filter(({ title, about, aliases }) => holdsAll(`${title} ${about} ${aliases ?? ''}`));
  const rank = ({ title }: Hit): number => (query && holdsAll(title) ? title.length : 1000);
  return found.toSorted((a, b) => rank(a) - rank(b)).slice(0, 30);
}

export default function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText();
  const words = useReference().words.palette;
  const [, navigate] = useLocation();
  const [query, setQuery] = useState('');
  const hits = search(useEverything(), query);
  const go = ({ href }: Hit): void => {
    navigate(href);
    onClose();
  };
  return (
    <Dialog title={text.app.search} closeLabel={text.common.close} onClose={onClose}>
      <Autocomplete.Root
        inline
        open
        items={hits}
        filter={null}
        autoHighlight="always"
        value={query}
        onValueChange={setQuery}
        onOpenChange={(_open, { reason }) => reason === 'escape-key' && onClose()}
        itemToStringValue={({ title }: Hit) => title}
      >
        <Autocomplete.Input
          data-autofocus
          aria-label={text.app.search}
          placeholder={words.placeholder}
          className="field w-full text-base"
        />
        <div className="mt-2 h-96 max-h-[55dvh]">
          {hits.length === 0 && <p className="p-2 text-muted">{words.nothing}</p>}
          <Autocomplete.List aria-label={words.results} className="max-h-full overflow-y-auto">
            {(hit: Hit) => (
              <Autocomplete.Item
                key={hit.href}
                value={hit}
                onClick={() => go(hit)}
                className="cursor-pointer rounded-lg px-2.5 py-1.5 data-highlighted:bg-host-soft"
              >
                <span className="flex items-center justify-between gap-2 font-medium">
                  {hit.title} <Badge>{hit.kind}</Badge>
                </span>
                <span className="block truncate text-xs text-muted">{hit.about}</span>
              </Autocomplete.Item>
            )}
          </Autocomplete.List>
        </div>
      </Autocomplete.Root>
    </Dialog>
  );
}

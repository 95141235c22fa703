import './prose.css';
import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import { safeHref } from './safe-href';
import { SafeLink } from './SafeLink';

const PLUGINS = [remarkGfm, remarkCjkFriendly];

const COMPONENTS: Components = {
  a: ({ href, children }) => <SafeLink href={href}>{children}</SafeLink>,
  // Loading an image would tell its host that the text was read, with whatever its address carries.
  img: ({ src, alt }) => (
    <SafeLink href={src}>
      <ImageOff aria-hidden size={13} className="mr-1 inline align-[-0.125em]" />
      {alt || src}
    </SafeLink>
  ),
  input: ({ checked }) => <span>{checked ? '☑' : '☐'}</span>,
};

interface RenderedMarkdownProps {
  children: string;
  components?: Components;
}

export default function RenderedMarkdown({ children, components }: RenderedMarkdownProps): ReactNode {
  return (
    <ReactMarkdown
      remarkPlugins={PLUGINS}
      urlTransform={safeHref}
      components={{ ...COMPONENTS, ...components }}
    >
      {children}
    </ReactMarkdown>
  );
}

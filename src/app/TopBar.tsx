import { Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { switchLanguage, useLanguage, useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { setPreference, THEMES, usePreferences } from '@/state/preferences';
import { Button, IconButton } from '@/ui/Button';
import { Logo } from '@/ui/Logo';
import { Menu } from '@/ui/Menu';

const SECTIONS = ['learn', 'play', 'inspect'] as const;
const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

export function TopBar(): ReactNode {
  const text = useText().app;
  const otherLanguage = useLanguage() === 'en' ? 'zh' : 'en';
  const theme = usePreferences((preferences) => preferences.theme);
  const [location] = useLocation();
  const themes = THEMES.map((choice) => ({
    label: text.theme[choice],
    icon: THEME_ICONS[choice],
    run: () => setPreference({ theme: choice }),
  }));
  return (
    <header className="flex h-12 shrink-0 items-center gap-1 border-b bg-surface pr-2 pl-3.5">
      <Link
        href="/"
        className="mr-1 flex shrink-0 items-center gap-2 rounded-md text-base font-semibold tracking-tight md:mr-4"
      >
        <Logo />
        <span className="max-md:sr-only">MCP Glassbox</span>
      </Link>
      <nav aria-label={text.nav.label} className="mr-auto flex h-full min-w-0 overflow-x-auto">
        {SECTIONS.map((section) => (
          <Link
            key={section}
            href={`/${section}`}
            aria-current={location.startsWith(`/${section}`) ? 'page' : undefined}
            className="flex shrink-0 items-center border-y-2 border-transparent px-2 font-medium text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-ink aria-[current]:text-ink md:px-3"
          >
            {text.nav[section]}
          </Link>
        ))}
      </nav>
      <Button
        variant="quiet"
        size="small"
        lang={otherLanguage}
        onClick={() => void switchLanguage(otherLanguage).catch(notifyError)}
      >
        {text.otherLanguage}
      </Button>
      <Menu items={themes}>
        {(trigger) => <IconButton icon={THEME_ICONS[theme]} label={text.theme.label} {...trigger} />}
      </Menu>
    </header>
  );
}

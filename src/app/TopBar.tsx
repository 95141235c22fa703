import { Eraser, Languages, Monitor, Moon, Search, Settings, Sun, WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { switchLanguage, useLanguage, useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { useOffline } from '@/state/offline';
import { setPreference, THEMES } from '@/state/preferences';
import { Button, IconButton } from '@/ui/Button';
import { Logo } from '@/ui/Logo';
import { Menu } from '@/ui/Menu';
import { lazy, Suspense } from '@/ui/lazy';
import { useMediaQuery } from '@/ui/use-media-query';

const EraseDialog = lazy(() => import('./EraseDialog'));
const Palette = lazy(() => import('@/features/reference/Palette'));

const SECTIONS = [
  { id: 'learn', href: '/learn', covers: /^\/learn/ },
  { id: 'play', href: '/play', covers: /^\/play/ },
  { id: 'inspect', href: '/inspect', covers: /^\/inspect/ },
  { id: 'reference', href: '/glossary', covers: /^\/(glossary|methods|troubleshooting)/ },
  { id: 'teach', href: '/present', covers: /^\/(present|teach)/ },
] as const;
const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

export function TopBar(): ReactNode {
  const text = useText().app;
  const otherLanguage = useLanguage() === 'en' ? 'zh' : 'en';
  const offline = useOffline((state) => state.status);
  const [location] = useLocation();
  const [dialog, setDialog] = useState<'palette' | 'erase'>();
  const close = (): void => setDialog(undefined);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      setDialog('palette');
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  // On a phone, the five sections need the whole bar.
  const isNarrow = useMediaQuery('(width < 520px)');
  const search = { label: text.search, icon: Search, run: () => setDialog('palette') };
  const translate = {
    label: text.otherLanguage,
    icon: Languages,
    run: () => void switchLanguage(otherLanguage).catch(notifyError),
  };
  const settings = [
    ...(isNarrow ? [search, translate] : []),
    ...THEMES.map((theme) => ({
      label: text.theme[theme],
      icon: THEME_ICONS[theme],
      run: () => setPreference({ theme }),
    })),
    { label: text.offline.label, hint: text.offline[offline], icon: WifiOff, startsGroup: true, run() {} },
    { label: text.erase.label, icon: Eraser, danger: true, run: () => setDialog('erase') },
  ];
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
        {SECTIONS.map(({ id, href, covers }) => (
          <Link
            key={id}
            href={href}
            aria-current={covers.test(location) ? 'page' : undefined}
            className="flex shrink-0 items-center border-y-2 border-transparent px-1.5 font-medium max-sm:text-[13px] text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-ink aria-[current]:text-ink md:px-3"
          >
            {text.nav[id]}
          </Link>
        ))}
      </nav>
      {!isNarrow && (
        <>
          <Button variant="quiet" size="small" icon={Search} title="Ctrl+K" onClick={search.run}>
            <span className="max-md:sr-only">{search.label}</span>
          </Button>
          <Button variant="quiet" size="small" lang={otherLanguage} onClick={translate.run}>
            {translate.label}
          </Button>
        </>
      )}
      <Menu items={settings}>
        {(trigger) => <IconButton icon={Settings} label={text.settings} {...trigger} />}
      </Menu>
      <Suspense>
        {dialog === 'palette' && <Palette onClose={close} />}
        {dialog === 'erase' && <EraseDialog onClose={close} />}
      </Suspense>
    </header>
  );
}

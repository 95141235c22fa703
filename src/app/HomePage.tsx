import { ArrowRight, FlaskConical, GraduationCap, Presentation, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { FirstCall } from '@/features/home/FirstCall';
import { useText } from '@/state/language';
import { buttonClass } from '@/ui/Button';

const DOORS = [
  { page: 'learn', icon: GraduationCap },
  { page: 'play', icon: FlaskConical },
  { page: 'inspect', icon: ScanSearch },
  { page: 'present', icon: Presentation },
] as const;

const PARTIES = { model: 'bg-model', host: 'bg-host', server: 'bg-server' } as const;

export function HomePage(): ReactNode {
  const text = useText().home;
  return (
    <div className="overflow-y-auto bg-[radial-gradient(60rem_32rem_at_78%_8%,var(--color-host-soft),transparent)] bg-local">
      <div className="mx-auto max-w-6xl px-5 pb-12 md:px-8">
        <div className="grid grid-cols-1 items-center gap-x-14 gap-y-8 py-8 lg:grid-cols-[1fr_1.15fr] lg:py-12">
          <div>
            <h1 className="text-4xl/tight font-semibold tracking-tight text-balance break-keep md:text-5xl/[1.1]">
              {text.title}
            </h1>
            <p className="mt-5 text-lg text-pretty text-muted">{text.whatItIs}</p>
            <dl className="mt-6 space-y-1.5 text-base max-lg:hidden">
              {(['model', 'host', 'server'] as const).map((party) => (
                <div key={party} className="flex items-baseline gap-2">
                  <dt className="flex w-20 shrink-0 items-center gap-2 font-medium">
                    <span className={`size-2 rounded-full ${PARTIES[party]}`} />
                    {text.parties[party].name}
                  </dt>
                  <dd className="text-muted">{text.parties[party].role}</dd>
                </div>
              ))}
            </dl>
            <div className="mt-7 flex flex-wrap items-center gap-x-4 gap-y-2">
              <Link href="/learn/first-tool-call" className={buttonClass({ size: 'large' })}>
                {text.firstLesson}
                <ArrowRight aria-hidden size={17} />
              </Link>
              <span className="text-muted">{text.noSetup}</span>
            </div>
          </div>
          <FirstCall />
        </div>
        <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
          {DOORS.map(({ page, icon: Icon }) => (
            <li key={page}>
              <Link
                href={`/${page}`}
                className="card block h-full p-4 transition-colors hover:border-line-strong"
              >
                <h2 className="flex items-center gap-2 text-base font-semibold">
                  <Icon aria-hidden size={17} className="text-muted" />
                  {text.doors[page].title}
                </h2>
                <p className="mt-1 text-muted">{text.doors[page].about}</p>
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

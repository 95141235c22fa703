import { FileSearch, FlaskConical, Radio, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { openLab } from '@/state/open-lab';
import { playground } from '@/state/playground';
import { useChanges } from '@/views/sequence/use-changes';
import { useToolText } from '../long-text';
import { open, show } from './opened';
import { Openers } from './Openers';
import { SAMPLE } from './sample';

const LOG_FOLDERS = { macOS: '~/Library/Logs/Claude', Windows: '%APPDATA%\\Claude\\logs' };

interface WayProps {
  icon: LucideIcon;
  title: string;
  help: string;
  onClick: () => void;
}

function Way({ icon: Icon, title, help, onClick }: WayProps): ReactNode {
  return (
    <button
      type="button"
      onClick={onClick}
      className="card flex gap-3 p-4 text-left transition-colors hover:border-line-strong"
    >
      <Icon aria-hidden size={17} className="mt-0.5 shrink-0 text-host" />
      <span>
        <span className="block font-semibold">{title}</span>
        <span className="text-muted">{help}</span>
      </span>
    </button>
  );
}

/** The page while no trace is open. `notice` says how the last attempt is going. */
export function Welcome({ notice }: { notice: ReactNode }): ReactNode {
  const words = useToolText().page;
  useChanges(playground.trace);
  const showLive = (): void => {
    void openLab(playground);
    show({ name: ({ live }) => live, lab: playground, withModel: true });
  };
  return (
    <div className="flex-1 overflow-y-auto">
      <div className="mx-auto flex min-h-full max-w-2xl flex-col justify-center gap-4 px-5 py-10">
        <h1 className="text-3xl font-semibold tracking-tight">{words.title}</h1>
        <p className="mb-2 text-base text-pretty text-muted">{words.intro}</p>
        {notice}
        <div className="flex flex-col items-center gap-1.5 rounded-2xl border border-dashed border-line-strong bg-surface px-6 py-9 text-center">
          <span className="mb-1.5 rounded-xl bg-host-soft p-2.5 text-host">
            <FileSearch aria-hidden size={22} />
          </span>
          <p className="text-base font-semibold">{words.drop}</p>
          <p className="max-w-md text-pretty text-muted">{words.formats}</p>
          <div className="mt-3 flex gap-2">
            <Openers />
          </div>
        </div>
        <div className="grid gap-4 sm:grid-cols-2">
          <Way
            icon={FlaskConical}
            title={words.sample}
            help={words.sampleHelp}
            onClick={() => void open(SAMPLE, ({ sampleName }) => sampleName)}
          />
          <Way
            icon={Radio}
            title={words.live}
            help={words.liveHelp(playground.trace.entries.length)}
            onClick={showLive}
          />
        </div>
        <p className="flex flex-wrap gap-x-4 gap-y-1 px-1 text-xs text-muted">
          {words.whereLogs}
          {Object.entries(LOG_FOLDERS).map(([system, folder]) => (
            <span key={system}>
              {system} <code className="text-ink select-all">{folder}</code>
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}

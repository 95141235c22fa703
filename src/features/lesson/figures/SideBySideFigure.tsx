import { Columns2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { BUILT_IN_HOSTS, BUILT_IN_SERVERS } from '@/state/built-ins';
import { createLab, type Lab } from '@/state/lab';
import { takeAction } from '@/state/lab-actions';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { projectsOf } from '@/state/projects';
import { useOpened } from '@/state/use-opened';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { HighlightedCode } from '@/views/HighlightedCode';
import { SequenceDiagram } from '@/views/sequence/SequenceDiagram';
import { useChanges } from '@/views/sequence/use-changes';
import { useFigureText } from './parts';

function CodeAndWire({ lab, program }: { lab: Lab; program: string }): ReactNode {
  const label = useFigureText().sideBySide.code;
  const source = useStore(projectsOf(lab), ({ projects }) => projects[program]?.files['host.ts']) ?? '';
  useChanges(lab.trace);
  const rows = lab.trace.entries.filter(
    ({ event, method }) => event.kind === 'model' || method?.startsWith('tools/'),
  );
  return (
    <>
      <pre
        role="group"
        aria-label={label}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        tabIndex={0}
        className="h-64 overflow-auto rounded-lg border bg-page p-3 font-mono text-2xs"
      >
        <HighlightedCode code={source.slice(source.indexOf('// 1.'), source.indexOf('// 3.')).trim()} />
      </pre>
      <SequenceDiagram trace={lab.trace} rows={rows} className="h-84 flex-none! rounded-lg border text-xs" />
    </>
  );
}

function Side({ side }: { side: 'without' | 'with' }): ReactNode {
  const program = `${side}-mcp`;
  const opened = useOpened(() => {
    const lab = createLab({
      originals: [...BUILT_IN_SERVERS, ...BUILT_IN_HOSTS],
      autostart: [],
      era: 'modern',
      keyless: true,
    });
    takeAction(lab, { run: program, stdin: '' }).catch(notifyError);
    return { lab };
  });
  return (
    <section className="min-w-0 space-y-2">
      <h3 className="font-semibold">{useFigureText().sideBySide[side]}</h3>
      {opened && <CodeAndWire lab={opened.lab} program={program} />}
    </section>
  );
}

export default function SideBySideFigure(): ReactNode {
  const text = useFigureText().sideBySide;
  const { close } = useText().common;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Columns2} className="w-full" onClick={() => setOpen(true)}>
        {text.open}
      </Button>
      {isOpen &&
        createPortal(
          <Dialog wide title={text.title} closeLabel={close} onClose={() => setOpen(false)}>
            <div className="grid gap-5 md:grid-cols-2">
              <Side side="without" />
              <Side side="with" />
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}

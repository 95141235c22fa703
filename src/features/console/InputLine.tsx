import { CornerDownLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Script } from '@/agent/script/script';
import { hostRunsOf, useHostRun } from '@/state/host-runs';
import { useLab } from '@/state/lab';
import { useLanguage } from '@/state/language';
import { builtInScripts, labScriptsOf } from '@/state/scripts';
import { Button, IconButton } from '@/ui/Button';
import { useConsoleText } from './text';

const MOST_SUGGESTED = 3;

/** The lab's own questions, or else those for the servers that the program has started. */
function useQuestions(servers: string[]): Script[] {
  const own = useStore(labScriptsOf(useLab()), (state) => state.file?.scripts);
  const [builtIn, setBuiltIn] = useState<Script[]>([]);
  useEffect(() => {
    let isCurrent = true;
    void Promise.all(servers.map(builtInScripts)).then(
      (files) => isCurrent && setBuiltIn(files.flatMap(({ scripts }) => scripts)),
    );
    return () => void (isCurrent = false);
  }, [servers]);
  return (own ?? builtIn).filter(({ hidden, prompt, attachments }) => !hidden && !prompt && !attachments);
}

export function InputLine({ id }: { id: string }): ReactNode {
  const text = useConsoleText();
  const language = useLanguage();
  const { type, endInput } = hostRunsOf(useLab()).getState();
  const questions = useQuestions(useHostRun(id).servers).slice(0, MOST_SUGGESTED);
  const [line, setLine] = useState('');
  return (
    <div className="shrink-0 space-y-1.5 border-t p-2">
      <div role="group" aria-label={text.suggestions} className="flex gap-1.5 empty:hidden">
        {questions.map(({ question }) => (
          <Button
            key={question.en}
            size="small"
            title={question[language]}
            className="min-w-0 shrink!"
            onClick={() => type(id, question[language])}
          >
            <span className="truncate">{question[language]}</span>
          </Button>
        ))}
      </div>
      <form
        className="flex items-center gap-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          type(id, line);
          setLine('');
        }}
      >
        <input
          data-testid="host-input"
          aria-label={text.input}
          placeholder={text.input}
          autoComplete="off"
          value={line}
          onChange={(event) => setLine(event.target.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && event.nativeEvent.isComposing && event.preventDefault()
          }
          className="field min-w-0 flex-1 font-mono text-xs!"
        />
        <IconButton type="submit" icon={CornerDownLeft} label={text.send} />
        <Button variant="quiet" size="small" onClick={() => endInput(id)}>
          {text.endInput}
        </Button>
      </form>
    </div>
  );
}

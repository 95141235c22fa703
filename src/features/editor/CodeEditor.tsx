import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Crash, SourceLocation } from '@/sandbox/process';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { useTheme } from '@/views/use-theme';
import type { Project } from '@/workspace/project';
import { applyEditorTheme } from './editor-theme';
import { documentsOf } from './documents';
import { editor, KeyCode, KeyMod, MarkerSeverity } from './monaco';
import { loadTypings } from './typings';

interface CodeEditorProps {
  project: Project;
  path: string;
  /** The editor goes there each time this is a new object. */
  reveal: SourceLocation | undefined;
  crash: Crash | undefined;
  /** Ctrl+S: run the edit now. */
  onSave: () => void;
}

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: 'var(--font-mono)',
  fontSize: 13,
  lineHeight: 21,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 4,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  padding: { top: 12, bottom: 12 },
  scrollBeyondLastLine: false,
  scrollbar: { useShadows: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
  tabSize: 2,
  wordWrap: 'on',
  wrappingIndent: 'indent',
  'bracketPairColorization.enabled': false,
} as editor.IStandaloneEditorConstructionOptions;

export default function CodeEditor({ project, path, reveal, crash, onSave }: CodeEditorProps): ReactNode {
  const text = useText();
  const container = useRef<HTMLDivElement>(null);
  const view = useRef<editor.IStandaloneCodeEditor>(null);
  const document = documentsOf(useLab()).open(project, path);
  const dark = useTheme() === 'dark';
  const save = useEffectEvent(onSave);
  const loadProjectTypings = useEffectEvent(
    () => void loadTypings(Object.values(project.files)).catch(notifyError),
  );

  useEffect(() => applyEditorTheme(dark), [dark]);

  useEffect(() => {
    const created = editor.create(container.current as HTMLElement, OPTIONS);
    view.current = created;
    // A failure to load shows when an edit has to be compiled.
    import('@/sandbox/spawn').then(({ warmUpForEditing }) => warmUpForEditing()).catch(() => {});
    // A crash is reported under the editor, which must not push the line being typed out of view.
    created.onDidLayoutChange(() => {
      const position = created.getPosition();
      if (position && created.hasTextFocus()) created.revealPosition(position, editor.ScrollType.Immediate);
    });
    created.addCommand(KeyMod.CtrlCmd | KeyCode.KeyS, () => save());
    void window.document.fonts.load("13px 'Geist Mono'").then(() => editor.remeasureFonts());
    // Later than the other clean-ups, which still read from it.
    return () => queueMicrotask(() => created.dispose());
  }, []);

  useEffect(() => view.current?.updateOptions({ ariaLabel: text.editor.ariaLabel(path) }), [text, path]);

  useEffect(() => {
    const shown = view.current;
    if (!shown || !document) return undefined;
    loadProjectTypings();
    return document.showIn(shown);
  }, [document]);

  useEffect(() => {
    if (reveal?.file !== path) return;
    const position = { lineNumber: reveal.line, column: reveal.column };
    view.current?.setPosition(position);
    view.current?.revealPositionNearTop(position, editor.ScrollType.Immediate);
    view.current?.focus();
  }, [reveal, path]);

  useEffect(() => {
    const model = document?.model;
    if (!model || crash?.location?.file !== path) return undefined;
    const line = Math.min(crash.location.line, model.getLineCount());
    const range = {
      startLineNumber: line,
      startColumn: crash.location.column,
      endLineNumber: line,
      endColumn: model.getLineMaxColumn(line),
    };
    editor.setModelMarkers(model, 'run', [
      { ...range, severity: MarkerSeverity.Error, message: crash.message(text) },
    ]);
    const highlight = view.current?.createDecorationsCollection([
      { range, options: { isWholeLine: true, className: 'bg-danger-soft' } },
    ]);
    return () => {
      highlight?.clear();
      if (!model.isDisposed()) editor.setModelMarkers(model, 'run', []);
    };
  }, [document, crash, path, text]);

  return <div ref={container} data-testid="editor" className="min-h-0 flex-1" />;
}

import { FileCode } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { SourceLocation } from '@/sandbox/process';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { currentLanguage, useText } from '@/state/language';
import { projectsOf, useProject, useProjectList } from '@/state/projects';
import { serversOf, useServer } from '@/state/servers';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { Empty } from '@/ui/Empty';
import { PaneHeader } from '@/ui/PaneHeader';
import { lazy, Suspense } from '@/ui/lazy';
import type { Project } from '@/workspace/project';
import { FileBar } from './FileBar';
import { findRegistration } from './find-registration';
import { RunStatus } from './RunStatus';

const CodeEditor = lazy(async () => {
  // Monaco reads its own strings once, as it loads.
  if (currentLanguage().language === 'zh') await import('monaco-editor/nls/lang/zh-cn');
  return import('./CodeEditor');
});

function ProjectChoice({ id }: { id: string }): ReactNode {
  const label = useText().editor.project;
  const projects = useProjectList();
  const selectProject = useFocus((focus) => focus.selectProject);
  if (projects.length < 2) return null;
  return (
    <select
      aria-label={label}
      value={id}
      onChange={(event) => selectProject(event.target.value)}
      className="field field-sizing-content min-h-7 max-w-36 shrink-0 border-line px-1.5 py-0 text-xs font-medium"
    >
      {projects.map((project) => (
        <option key={project.id} value={project.id}>
          {project.name}
        </option>
      ))}
    </select>
  );
}

function ProjectEditor({ project }: { project: Project }): ReactNode {
  const text = useText();
  const lab = useLab();
  const { id } = project;
  const target = useFocus((focus) => focus.code);
  const showCode = useFocus((focus) => focus.showCode);
  const { status, failure } = useServer(id);
  // From the files as they were at the request: typing must not move the cursor again.
  const reveal = useMemo((): SourceLocation | undefined => {
    if (!target || 'file' in target) return target;
    return findRegistration(projectsOf(lab).getState().projects[id]?.files ?? {}, target.name);
  }, [lab, id, target]);
  const [opened, setOpened] = useState<{ path: string; since: typeof reveal }>();
  const wanted = opened && opened.since === reveal ? opened.path : reveal?.file;
  const path = wanted !== undefined && Object.hasOwn(project.files, wanted) ? wanted : project.entry;
  const crash = status === 'failed' ? failure : undefined;
  const location = crash?.location;
  const runNow = (): void => void (project.kind === 'server' && serversOf(lab).getState().start(id));

  return (
    <>
      <PaneHeader className="@container h-10!">
        <ProjectChoice id={id} />
        <FileBar project={project} path={path} onOpen={(file) => setOpened({ path: file, since: reveal })} />
        {project.kind === 'server' && <RunStatus id={id} />}
      </PaneHeader>
      <Suspense
        fallback={
          <pre className="min-h-0 flex-1 overflow-hidden py-3 pl-13 font-mono text-[13px]/[21px] whitespace-pre-wrap text-muted">
            {project.files[path]?.slice(0, 4000)}
          </pre>
        }
      >
        <CodeEditor project={project} path={path} reveal={reveal} crash={crash} onSave={runNow} />
      </Suspense>
      {crash && (
        <Callout
          tone="error"
          role="status"
          data-testid="crash"
          className="m-2 max-h-32 shrink-0 overflow-y-auto"
        >
          {location && (
            <Button size="small" className="float-right -my-0.5 ml-2" onClick={() => showCode(id, location)}>
              {text.editor.atLine(location.file, location.line)}
            </Button>
          )}
          {crash.message(text)}
        </Callout>
      )}
    </>
  );
}

export default function EditorPane(): ReactNode {
  const text = useText().editor;
  const lab = useLab();
  const id = useFocus((focus) => focus.projectId);
  const project = useProject(id);
  useEffect(() => void (id !== undefined && projectsOf(lab).getState().load(id)), [lab, id]);
  if (!project || !Object.hasOwn(project.files, project.entry)) {
    return (
      <Empty icon={FileCode} title={text.noCode}>
        {text.noCodeHelp}
      </Empty>
    );
  }
  return <ProjectEditor key={project.id} project={project} />;
}

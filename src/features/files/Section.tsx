import type { ReactNode } from 'react';
import type { Project } from '@/workspace/project';

export interface SettingProps {
  project: Project;
  onChange: (change: Partial<Project>) => void;
}

export function Section({
  title,
  help,
  children,
}: {
  title: string;
  help: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="space-y-2">
      <div>
        <h3 className="font-semibold">{title}</h3>
        <p className="text-pretty text-muted">{help}</p>
      </div>
      {children}
    </section>
  );
}

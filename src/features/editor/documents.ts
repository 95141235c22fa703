import { perLab, type Lab } from '@/state/lab';
import { projectsOf } from '@/state/projects';
import { randomId } from '@/wire/ids';
import type { Project } from '@/workspace/project';
import { Document } from './document';

/** One lab's files as Monaco models, kept in step with its projects. They outlive the pane, and so does undo. */
class Documents {
  readonly #lab: Lab;
  readonly #folder = randomId();
  readonly #byProject = new Map<string, Map<string, Document>>();

  constructor(lab: Lab) {
    this.#lab = lab;
    const unsubscribe = projectsOf(lab).subscribe(({ projects }) => {
      for (const id of this.#byProject.keys()) this.#follow(id, projects[id]?.files ?? {});
    });
    lab.closed.addEventListener('abort', () => {
      unsubscribe();
      for (const id of this.#byProject.keys()) this.#follow(id, {});
    });
  }

  /** Opens all of the project's files, since the type checker needs those that this one imports. */
  open(project: Project, path: string): Document | undefined {
    if (!this.#byProject.has(project.id)) this.#follow(project.id, project.files);
    return this.#byProject.get(project.id)?.get(path);
  }

  #follow(projectId: string, files: Project['files']): void {
    const documents = this.#byProject.get(projectId) ?? new Map<string, Document>();
    this.#byProject.set(projectId, documents);
    for (const [path, { model }] of documents) {
      if (Object.hasOwn(files, path)) continue;
      model.dispose();
      documents.delete(path);
    }
    for (const [path, text] of Object.entries(files)) {
      const document = documents.get(path);
      if (!document) documents.set(path, this.#create(projectId, path, text));
      else document.follow(text);
    }
  }

  #create(projectId: string, path: string, text: string): Document {
    return new Document(`/${this.#folder}/${projectId}/${path}`, text, (typed) => {
      const { projects, change } = projectsOf(this.#lab).getState();
      change(projectId, { files: { ...projects[projectId]?.files, [path]: typed } });
    });
  }
}

export const documentsOf = perLab((lab) => new Documents(lab));

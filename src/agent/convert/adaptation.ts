/** A way in which what the model gets differs from what the server sent. */
export interface Adaptation {
  kind:
    | 'renamed'
    | 'propertyRenamed'
    | 'rootMerged'
    | 'refInlined'
    | 'refCut'
    | 'keywordRemoved'
    | 'dialect'
    | 'toolRefused'
    | 'asText'
    | 'described'
    | 'imageType'
    | 'truncated'
    | 'structured'
    | 'movedToUser'
    | 'userAdded';
  /** What it concerns: a name, a keyword, a media type or a size. */
  subject: string;
}

export type Note = (kind: Adaptation['kind'], subject?: string) => void;

/** A list, and a function that adds to it without repeats. */
export function adaptationList(): [Adaptation[], Note] {
  const list: Adaptation[] = [];
  const seen = new Set<string>();
  const note: Note = (kind, subject = '') => {
    if (seen.has(kind + subject)) return;
    seen.add(kind + subject);
    list.push({ kind, subject });
  };
  return [list, note];
}

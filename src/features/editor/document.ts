import { editor, Uri } from './monaco';
import { loadTypings } from './typings';

/** One file as a Monaco model. */
export class Document {
  readonly model: editor.ITextModel;
  /** The project's text when the two last agreed. Monaco evens out line ends, so its own may differ. */
  #text: string;
  #following = false;
  #viewState: editor.ICodeEditorViewState | null = null;

  constructor(path: string, text: string, onType: (text: string) => void) {
    const language = /\.[cm]?[jt]s$/.test(path) ? 'typescript' : undefined;
    // Monaco's worker would read .mts and .cts as JavaScript.
    this.model = editor.createModel(text, language, Uri.file(path.replace(/\.[cm]ts$/, '$&.ts')));
    this.#text = text;
    this.model.onDidChangeContent(() => {
      const typed = this.model.getValue();
      // Without types the editor still edits, and the next change asks for them again.
      loadTypings([typed]).catch(() => undefined);
      if (this.#following) return;
      this.#text = typed;
      onType(typed);
    });
  }

  /** Takes a change made elsewhere as an edit, so that Ctrl+Z takes back a Reset or a Solve too. */
  follow(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    this.#following = true;
    this.model.pushStackElement();
    this.model.pushEditOperations(null, [{ range: this.model.getFullModelRange(), text }], () => null);
    this.model.pushStackElement();
    this.#following = false;
  }

  /** Shows it where the user left it. Call the result on leaving. */
  showIn(view: editor.ICodeEditor): () => void {
    view.setModel(this.model);
    view.restoreViewState(this.#viewState);
    return () => {
      this.#viewState = view.saveViewState();
    };
  }
}

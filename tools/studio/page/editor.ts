/** One editor for all of the work's files. Each keeps its own cursor and its own undo. */
import { javascript } from "@codemirror/lang-javascript";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type StateEffect, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { find } from "../../../sim/web/elements.js";
import type { Finding } from "../workers/language.js";
import { assistance, showHelp } from "./assistance.js";
import { EDITING } from "./editing.js";
import { PROJECT, PROJECT_NAME, recall, remember } from "./place.js";
import type { Work } from "./work.js";

const LAST_FILE = `${PROJECT_NAME}.file`;

function locate({ line = 1, start, end }: Omit<Finding, "message">, doc: Text): [number, number] {
  if (start !== undefined && end !== undefined && end <= doc.length) return [start, end];
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return [to - text.trimStart().length, Math.max(from, to)];
}

/** It sends the event "open" when it shows another file. */
export class Editor extends EventTarget {
  path = "";
  readonly #work: Work;
  readonly #view = new EditorView({ parent: find("#editor") });
  /** The files that have been shown, and are not now. */
  readonly #others = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  #findings: readonly Finding[] = [];

  constructor(work: Work) {
    super();
    this.#work = work;
    this.open(recall(LAST_FILE));
    work.addEventListener("files", () => {
      if (this.#read(this.path) === undefined) this.open(undefined);
      else this.#catchUp();
    });
  }

  /** In the place of a file that is not there, it opens the first. */
  open(wanted: string | undefined): void {
    const view = this.#view;
    const [first] = this.#work.files.keys();
    const path = wanted !== undefined && this.#read(wanted) !== undefined ? wanted : first;
    this.#others.set(this.path, { state: view.state, scroll: view.scrollSnapshot() });
    const known = this.#others.get(path);
    this.path = path;
    view.setState(known?.state ?? this.#createState(path));
    view.dispatch({ effects: known?.scroll ?? EditorView.scrollIntoView(0) });
    this.#catchUp();
    this.mark(this.#findings);
    showHelp();
    remember(LAST_FILE, path);
    this.dispatchEvent(new Event("open"));
  }

  goTo(place: Omit<Finding, "message">): void {
    this.open(place.file);
    const [anchor] = locate(place, this.#view.state.doc);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  /** Underlines these, in whichever file is open. */
  mark(findings: readonly Finding[]): void {
    const { state } = this.#view;
    this.#findings = findings;
    const diagnostics = findings
      .filter(({ file }) => file === this.path)
      .map((finding): Diagnostic => {
        const [from, to] = locate(finding, state.doc);
        return { from, to, message: finding.message, severity: "error" };
      });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  #read(path: string): string | undefined {
    const { reference } = PROJECT;
    return Object.hasOwn(reference, path) ? reference[path] : this.#work.files.get(path);
  }

  /** The file may have been changed by a zip or by another tab. That can be undone like typing. */
  #catchUp(): void {
    const { doc, selection } = this.#view.state;
    const insert = this.#read(this.path) ?? "";
    if (insert === doc.toString()) return;
    const anchor = Math.min(selection.main.head, insert.length);
    const changes = { from: 0, to: doc.length, insert };
    this.#view.dispatch({ changes, selection: { anchor }, filter: false });
  }

  #createState(path: string): EditorState {
    const work = this.#work;
    const isCode = path.endsWith(".ts");
    const isReference = Object.hasOwn(PROJECT.reference, path);
    const keep = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      const text = state.doc.toString();
      if (text !== work.files.get(path)) work.change(new Map(work.files).set(path, text));
    });
    return EditorState.create({
      doc: this.#read(path),
      extensions: [
        EDITING,
        EditorView.contentAttributes.of({ "aria-label": path, "aria-describedby": "help" }),
        isCode ? javascript({ typescript: true }) : [],
        isCode && !isReference ? assistance(path, () => work.files) : [],
        isReference ? EditorState.readOnly.of(true) : keep,
      ],
    });
  }
}

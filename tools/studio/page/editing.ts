/** How CodeMirror looks and behaves, for any file. */
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { LARGEST_FILE_BYTES } from "../../compiler/sources.js";
import { ask, say } from "./dom.js";
import { EDITOR_PHRASES, TEXTS } from "./texts.js";

const THEME = EditorView.theme(
  {
    "&.cm-editor": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "var(--code-font)" },
    ".cm-gutters": { border: "none", background: "var(--deep)", color: "var(--quiet)" },
    ".cm-activeLine": { background: "#ffffff0a" },
    ".cm-selectionMatch": { background: "#38bdf826" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "#2b4a7a",
    },
    ".cm-tooltip, .cm-panels": { border: "1px solid var(--line)", background: "var(--raised)" },
    ".cm-tooltip": { maxWidth: "34rem", borderRadius: "0.375rem" },
    ".cm-textfield, .cm-button, .cm-panel.cm-search label": { fontSize: "0.9rem" },
    ".cm-button": { backgroundImage: "none", borderRadius: "0.25rem" },
    ".cm-lintRange-error": {
      background: "#f8717126",
      textDecoration: "underline wavy var(--bad)",
    },
  },
  { dark: true },
);

/** Red is kept for what is wrong. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#c4b5fd" },
  { tag: tags.comment, color: "var(--quiet)" },
  { tag: tags.string, color: "#86efac" },
  { tag: [tags.number, tags.bool, tags.null], color: "#fde68a" },
  { tag: tags.typeName, color: "#5eead4" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#7dd3fc" },
]);

/** The marker would not read a larger file. */
const SIZE_LIMIT = EditorState.changeFilter.of(({ newDoc, startState }) => {
  if (newDoc.length <= startState.doc.length) return true;
  if (new Blob([newDoc.toString()]).size <= LARGEST_FILE_BYTES) return true;
  void ask([say(TEXTS.tooLarge, LARGEST_FILE_BYTES / 1024)], TEXTS.close);
  return false;
});

export const EDITING: Extension = [
  THEME,
  SIZE_LIMIT,
  lineNumbers(),
  lintGutter(),
  history(),
  drawSelection(),
  highlightActiveLine(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(COLOURS),
  tooltips({ parent: document.body }),
  EditorView.lineWrapping,
  EditorState.phrases.of(
    Object.fromEntries(EDITOR_PHRASES.map((phrase) => [phrase[0], say(phrase)])),
  ),
  keymap.of([
    // The page has a use for it.
    { key: "Mod-Enter", run: (): boolean => true },
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    ...lintKeymap,
    indentWithTab,
  ]),
];

/** What TypeScript adds to the editor: completions, and help for what is under the mouse or the cursor. */
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";
import { find } from "../../../sim/web/elements.js";
import type { Files } from "../setup.js";
import type { Cursor, Help } from "../workers/language.js";
import { make, say } from "./dom.js";
import { useLanguage } from "./language.js";
import { TEXTS } from "./texts.js";

const HELP_PAUSE_MS = 200;

/** CodeMirror's icons, by TypeScript's kinds. Any other is a variable. */
const ICONS: Readonly<Record<string, string>> = {
  alias: "function",
  class: "class",
  const: "constant",
  function: "function",
  interface: "interface",
  keyword: "keyword",
  method: "method",
  property: "property",
  string: "text",
  type: "type",
};

function drawHelp({ code: [before, current, after], words }: Help): HTMLElement {
  const code = make("code", {}, before, make("b", {}, current), after);
  return make("div", { className: "help", lang: "en" }, code, make("span", {}, words));
}

/** While TypeScript is not to be had, there is just no help. The board's pane says why. */
function orNothing<Result>(answer: Promise<Result>): Promise<Result | undefined> {
  return answer.catch(() => undefined);
}

export function assistance(path: string, readFiles: () => Files): Extension {
  function cursorAt(state: EditorState, offset: number): Cursor {
    return { files: new Map(readFiles()).set(path, state.doc.toString()), path, offset };
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/([a-z_$][\w$]*|\D\.|[(, ]")$/i)) return null;
    const cursor = cursorAt(context.state, context.pos);
    const entries = await orNothing(useLanguage((language) => language.complete(cursor)));
    const options = (entries ?? []).map(({ name, kind }) => ({
      label: name,
      type: ICONS[kind] ?? "variable",
      async info(): Promise<HTMLElement | null> {
        const help = await orNothing(useLanguage((each) => each.explainCompletion(cursor, name)));
        return help ? drawHelp(help) : null;
      },
    }));
    return { from: context.matchBefore(/[\w$]*/)?.from ?? 0, options, validFor: /^[\w$]*$/ };
  }

  const hover = hoverTooltip(async ({ state }, pos) => {
    const help = await orNothing(useLanguage((each) => each.explainName(cursorAt(state, pos))));
    return help ? { pos, above: true, create: () => ({ dom: drawHelp(help) }) } : null;
  });

  let timer: number | undefined;
  const helpLine = EditorView.updateListener.of(({ view, state, selectionSet, docChanged }) => {
    if (!selectionSet && !docChanged) return;
    clearTimeout(timer);
    timer = window.setTimeout(async () => {
      const cursor = cursorAt(state, state.selection.main.head);
      const help = await orNothing(
        useLanguage(async (each) => (await each.explainCall(cursor)) ?? each.explainName(cursor)),
      );
      if (view.state.selection.eq(state.selection)) showHelp(help);
    }, HELP_PAUSE_MS);
  });

  return [autocompletion({ override: [complete] }), hover, helpLine];
}

/** With no help to give, the line under the editor names the keys. */
export function showHelp(help?: Help): void {
  find("#help").replaceChildren(help ? drawHelp(help) : say(TEXTS.editorKeys));
}

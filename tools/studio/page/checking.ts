/** Whenever the typing pauses: compiles the work, runs it, and shows what is wrong with it. */
import { find } from "../../../sim/web/elements.js";
import { nameOf } from "../../course/work/item.js";
import type { Files } from "../setup.js";
import type { Finding } from "../workers/language.js";
import type { Bench } from "./bench.js";
import { button, make, say } from "./dom.js";
import type { Editor } from "./editor.js";
import { showFiles } from "./files.js";
import { useLanguage } from "./language.js";
import { PROJECT_NAME } from "./place.js";
import { TEXTS } from "./texts.js";
import type { Work } from "./work.js";
import { STARTER } from "./zip.js";

const PAUSE_MS = 600;
const MOST_LISTED = 50;

function isUntouched(files: Files): boolean {
  return [...STARTER].every(([path, text]) => !path.endsWith(".ts") || files.get(path) === text);
}

function drawFinding(finding: Finding, editor: Editor): HTMLElement {
  const { file, line, message } = finding;
  if (!file) return make("p", { className: "finding" }, message);
  const place = make("b", {}, nameOf(file) + (line ? `:${line}` : ""));
  const link = button("", () => editor.goTo(finding), "finding");
  link.append(place, " ", make("span", { lang: "en" }, message));
  return link;
}

/** Gives a function that does not wait for the pause, and is done when the board has the work. */
export function checkAsTyped(work: Work, editor: Editor, bench: Bench): () => Promise<void> {
  const markFiles = showFiles(work, editor);
  let problems: readonly Finding[] = [];
  let timer: number | undefined;

  function mark(): void {
    const findings = bench.exception ? [...problems, bench.exception] : problems;
    editor.mark(findings);
    markFiles(findings);
  }

  function showProblems(found: readonly Finding[]): void {
    problems = found.slice(0, MOST_LISTED);
    const count = find("#problem-count");
    count.textContent = found.length ? say(TEXTS.problems, found.length) : say(TEXTS.noProblems);
    count.className = found.length ? "bad" : "good";
    find("#problems").replaceChildren(...problems.map((each) => drawFinding(each, editor)));
    mark();
  }

  function showException(): void {
    const { exception } = bench;
    find("#exception").replaceChildren(exception ? drawFinding(exception, editor) : "");
    mark();
  }

  function showFailure({ message }: Error): void {
    find("#board-progress").hidden = true;
    find("#failure").replaceChildren(make("p", {}, message), button(say(TEXTS.tryAgain), runNow));
  }

  async function compileAndRun(): Promise<void> {
    const { files } = work;
    const { code, faults } = await useLanguage((language) => language.compile(files));
    if (files !== work.files) return;
    // The skeleton can only fail, and that is no way to greet a student.
    const isSkeleton = PROJECT_NAME === "exercise" && isUntouched(files);
    find("#first-step").hidden = !isSkeleton;
    await bench.take(code, isSkeleton);
    find("#board-progress").hidden = true;
    // After a fault of syntax, most type errors would only be its echoes.
    if (faults.length > 0) return showProblems(faults);
    useLanguage((language) => language.findProblems(files)).then((found) => {
      if (files === work.files) showProblems(found);
    }, showFailure);
  }

  function runNow(): Promise<void> {
    clearTimeout(timer);
    find("#failure").replaceChildren();
    return compileAndRun().catch(showFailure);
  }

  work.addEventListener("files", () => {
    clearTimeout(timer);
    timer = window.setTimeout(runNow, PAUSE_MS);
  });
  bench.addEventListener("exception", showException);
  return runNow;
}

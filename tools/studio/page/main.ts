/** The studio's page: it joins the panes to each other. */
import { createTranslator, find, findAll } from "../../../sim/web/elements.js";
import { Bench } from "./bench.js";
import { checkAsTyped } from "./checking.js";
import { onFileChosen, say } from "./dom.js";
import { offerDownload } from "./download.js";
import { Editor } from "./editor.js";
import { showKeeping } from "./keeping.js";
import { createMarking } from "./marking.js";
import { LANGUAGE, PROJECT, PROJECT_NAME } from "./place.js";
import { TEXTS } from "./texts.js";
import { Work } from "./work.js";
import { openZip, replaceWork, STARTER, saveZip } from "./zip.js";

function fillInPage(): void {
  document.documentElement.lang = LANGUAGE;
  for (const element of findAll(`[data-only]:not([data-only=${PROJECT_NAME}])`))
    element.hidden = true;
  createTranslator(document, TEXTS)(LANGUAGE);
  for (const control of findAll(":is(button, input)[data-label]"))
    control.title = `${control.ariaLabel}`;
  // Another project or language is another page, and the link to it keeps the rest as it is.
  for (const link of findAll<HTMLAnchorElement>("header a")) {
    const { project = PROJECT_NAME, lang = LANGUAGE } = link.dataset;
    link.href = `?${new URLSearchParams({ project, lang })}`;
    link.ariaCurrent = String(project === PROJECT_NAME && lang === LANGUAGE);
  }
  find("#log").dataset.empty = say(TEXTS.emptyLog);
  find("#task").innerHTML = PROJECT.task[LANGUAGE];
}

function showSide(side: "task" | "mark"): void {
  for (const name of ["task", "mark"]) {
    find(`#${name}-side`).hidden = name !== side;
    find(`#show-${name}`).ariaCurrent = String(name === side);
  }
  foldSide(false);
}

function foldSide(isFolded: boolean): void {
  document.body.classList.toggle("folded", isFolded);
  find("#fold").ariaExpanded = String(!isFolded);
}

function listenToZips(work: Work): void {
  const chooser = find<HTMLInputElement>("#zip-file");
  onFileChosen(chooser, (file) => openZip(work, file));
  find("#open-zip").onclick = (): void => chooser.click();
  find("#save-zip").onclick = (): Promise<void> => saveZip(work.files);
  find("#start-again").onclick = (): Promise<void> =>
    replaceWork(work, STARTER, [say(TEXTS.replaceByStarter)]);
}

async function main(): Promise<void> {
  fillInPage();
  const work = await Work.open(PROJECT_NAME, STARTER);
  document.body.classList.remove("loading");
  const editor = new Editor(work);
  const bench = new Bench();
  const runNow = checkAsTyped(work, editor, bench);
  const mark = createMarking(work, {
    editor,
    replay: (replay) => runNow().then(() => bench.replay(replay)),
  });
  showKeeping(work);
  listenToZips(work);
  offerDownload(work);

  find("#restart").onclick = (): Promise<void> => runNow().then(() => bench.restart());
  find("#show-task").onclick = (): void => showSide("task");
  find("#show-mark").onclick = (): void => showSide("mark");
  find("#fold").onclick = (): void => foldSide(!document.body.classList.contains("folded"));
  find("#mark").onclick = (): Promise<void> => {
    showSide("mark");
    return mark();
  };
  addEventListener(
    "keydown",
    (event) => {
      if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
      // A browser's own Ctrl+S would save the page, and none of the work.
      event.preventDefault();
      void runNow();
      if (event.key !== "Enter") return;
      const board = find("#board");
      (board.contains(document.activeElement) ? editor : board).focus();
    },
    { capture: true },
  );
  await runNow();
}

void main();

/** The Mark button, and the pane that shows the marking. */
import { proxy } from "comlink";
import { find } from "../../../sim/web/elements.js";
import type { Marker, Progress } from "../../course/marking/marker.js";
import type { Failure, Marking, Replay, Verdict } from "../../course/marking/marking.js";
import type { Files } from "../setup.js";
import { button, make, say } from "./dom.js";
import type { Editor } from "./editor.js";
import { Helper, loadParcels } from "./parcels.js";
import { LANGUAGE, SETUP } from "./place.js";
import { TEXTS } from "./texts.js";
import type { Work } from "./work.js";

/** The marker's own limits are counted in work. This one is for a type check that never ends. */
const LONGEST_MARKING_MS = 600_000;
const PLACE = /(ps6\/[^\s:]+\.ts):(\d+)/;

interface Links {
  readonly editor: Editor;
  readonly replay: (replay: Replay) => void;
}

function inFigures(points: number): string {
  return points.toLocaleString(LANGUAGE);
}

/** A place in the text leads to its line. */
function drawReason(reason: string, { editor }: Links): HTMLElement {
  const found = PLACE.exec(reason);
  if (!found) return make("span", { lang: "en" }, reason);
  const [place, file, line] = found;
  const link = button(place, () => editor.goTo({ file, line: Number(line) }), "link");
  const after = reason.slice(found.index + place.length);
  return make("span", { lang: "en" }, reason.slice(0, found.index), link, after);
}

function drawFailure({ trial, reason, replay }: Failure, links: Links): HTMLElement {
  const item = make("li", {}, drawReason(reason, links));
  if (trial) item.prepend(make("b", { lang: "en" }, trial));
  if (replay) item.append(button(say(TEXTS.replay), () => links.replay(replay), "replay"));
  return item;
}

function drawBox(
  title: (Node | string)[],
  failures: readonly Failure[],
  links: Links,
): HTMLElement {
  const list = make("ul", {}, ...failures.map((failure) => drawFailure(failure, links)));
  return make("section", { className: "verdict" }, make("h3", {}, ...title), list);
}

function drawVerdict({ name, points, failures }: Verdict, links: Links): HTMLElement {
  const score = `${inFigures(points)} / ${SETUP.course.weights[name]}`;
  const className = failures.length > 0 ? "bad" : "good";
  return drawBox([make("code", {}, name), make("span", { className }, score)], failures, links);
}

function drawMarking(marking: Marking, links: Links): HTMLElement[] {
  const { percent, passed, reason, unplayable, verdicts, remarks } = marking;
  const result = make(
    "p",
    { id: "result", className: passed ? "good" : "bad" },
    make("strong", {}, say(TEXTS.percent, inFigures(percent))),
    " ",
    say(passed ? TEXTS.passed : TEXTS.notPassed, SETUP.course.passMark),
  );
  const box = (title: string, failures: Failure[]): HTMLElement =>
    drawBox([title], failures, links);
  if (reason) return [result, box(say(TEXTS.doesNotRun), [{ reason }])];
  const hasScripts = verdicts.some(({ failures }) => failures.some(({ replay }) => replay));
  const notes = remarks.map((remark) => ({ reason: remark }));
  return [
    result,
    ...(unplayable ? [box(say(TEXTS.unplayable), [unplayable])] : []),
    ...verdicts.map((verdict) => drawVerdict(verdict, links)),
    ...(hasScripts ? [make("p", { className: "note" }, say(TEXTS.scriptKeys))] : []),
    ...(notes.length > 0 ? [box(say(TEXTS.remarks), notes)] : []),
  ];
}

async function mark(files: Files, bar: HTMLProgressElement, stop: AbortSignal): Promise<Marking> {
  const [typescript, worker, declarations, examiner] = await loadParcels([
    "typescript",
    "marker",
    "exercise declarations",
    "examiner",
  ]);
  const parts = {
    declarations: JSON.parse(await declarations.text()),
    examiner: await examiner.text(),
  };
  stop.throwIfAborted();
  const helper = new Helper<typeof Marker>([typescript, worker]);
  stop.onabort = (): void => helper.stop();
  const onProgress = proxy(({ done, total }: Progress) => {
    bar.value = done / total;
  });
  return helper
    .use(
      async (Api) => (await new Api(parts)).mark(files, SETUP.course, onProgress),
      LONGEST_MARKING_MS,
    )
    .finally(() => helper.stop());
}

/** Gives a function that marks the work as it is then. */
export function createMarking(work: Work, links: Links): () => Promise<void> {
  const [pane, outdated] = [find("#marking"), find("#outdated")];
  let marked: Files | undefined;
  let current: AbortController | undefined;

  function showNothing(): void {
    current?.abort();
    marked = undefined;
    outdated.hidden = true;
    pane.replaceChildren(make("p", {}, say(TEXTS.notMarked)));
  }

  work.addEventListener("files", () => {
    outdated.hidden = marked === undefined;
  });
  showNothing();

  return async (): Promise<void> => {
    showNothing();
    current = new AbortController();
    const { signal } = current;
    const bar = make("progress", { ariaLabel: say(TEXTS.marking) });
    const stop = button(say(TEXTS.stop), showNothing);
    pane.replaceChildren(make("p", {}, say(TEXTS.marking)), bar, stop);
    marked = work.files;
    const drawn = await mark(marked, bar, signal).then(
      (marking) => drawMarking(marking, links),
      ({ message }: Error) => [make("p", { className: "bad" }, message)],
    );
    if (signal.aborted) return;
    pane.replaceChildren(...drawn);
    find("#announcement").textContent = drawn[0].textContent;
  };
}

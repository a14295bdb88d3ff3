/** Says whether the work is safe, and offers the way out when it is not. */
import { find } from "../../../sim/web/elements.js";
import { button, make, say } from "./dom.js";
import { TEXTS } from "./texts.js";
import type { Work } from "./work.js";
import { saveZip } from "./zip.js";

export function showKeeping(work: Work): void {
  const [status, warning] = [find("#keeping"), find("#warning")];
  const save = button(say(TEXTS.saveZip), () => saveZip(work.files));
  const warnings = {
    failed: [make("span", {}, say(TEXTS.storageFailed)), save],
    conflict: [
      make("span", {}, say(TEXTS.conflict)),
      save,
      button(say(TEXTS.keepThisTab), () => work.settle("this tab")),
      button(say(TEXTS.takeOtherTab), () => work.settle("the other")),
    ],
  };

  function update(): void {
    const { keeping } = work;
    if (status.dataset.state === keeping) return;
    const isSafe = keeping === "kept" || keeping === "keeping";
    status.dataset.state = keeping;
    status.textContent = say(isSafe ? TEXTS[keeping] : TEXTS.notKept);
    warning.replaceChildren(...(isSafe ? [] : warnings[keeping]));
  }

  work.addEventListener("keeping", update);
  // Otherwise a browser that is short of room may clear the work away.
  work.addEventListener("files", () => navigator.storage?.persist(), { once: true });
  update();
}

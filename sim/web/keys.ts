/** The keyboard. Each key goes either to the board or to the page, and never to both. */
import type { Gesture } from "../live/messages.js";
import { find } from "./elements.js";

/** By the key's place too, because a Slovak or Czech keyboard has letters on its digit row. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  return (!shiftKey && /^Digit(\d)$/.exec(code)?.[1]) || key;
}

function fingerOf(event: KeyboardEvent): string {
  return event.code || nameOf(event);
}

function isOnControl({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("a, button");
}

function isDisplayInView(): boolean {
  const { top, bottom } = find("#lcd").getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Space and Enter work the control that has the focus. Up and Down scroll a page that is being read. */
function isForThePage(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || key === " ") return true;
  // A repeat would click the control again and again.
  if (key === "Enter") return isOnControl(event) && !event.repeat;
  if (key === "ArrowUp" || key === "ArrowDown") return !isDisplayInView();
  return key.length > 1 && !/^(Escape|Backspace|Arrow)/.test(key);
}

export function listenToKeys(area: GlobalEventHandlers, send: (gesture: Gesture) => void): void {
  area.addEventListener("keydown", (event) => {
    if (isForThePage(event)) return;
    event.preventDefault();
    // Whoever types at the board means the next Enter for it too.
    if (isOnControl(event) && !event.repeat) find("#board").focus({ preventScroll: true });
    send({ kind: event.repeat ? "repeat" : "key", key: nameOf(event), finger: fingerOf(event) });
  });
  window.addEventListener("keyup", (event) => send({ kind: "lift", finger: fingerOf(event) }));
  // A key that comes up in another window is never heard of again.
  window.addEventListener("blur", () => send({ kind: "liftAll" }));
}

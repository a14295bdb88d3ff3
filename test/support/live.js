/** A board that a person plays, on a clock that the test turns. */

import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { ActionScreen } from "../../mcu-app/console/action.js";
import { translate } from "../../mcu-app/console/text.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { Keyboard } from "../../sim/live/keyboard.js";
import { LiveBoard } from "../../sim/live/live-board.js";
import { Breadboard } from "../../sim/parts/breadboard.js";
import { Flash } from "../../sim/parts/flash.js";
import { changeSaved } from "../../sim/saved.js";
import { takeSnapshot } from "../../sim/snapshot.js";
import { virtualBoard } from "./table.js";

const FRAME_MS = 16;

export class LiveTable {
  nowMs = 0;

  /** `share` gives the board saves that it has in common with others. The rest is a `VirtualChip`. */
  constructor({ secret = "9347", quirks, share, ...chip } = {}) {
    this.parts = new Breadboard(PICO_WIRING, quirks);
    const launch = { setup: secret ? { secret } : undefined };
    const board = virtualBoard(this.parts, { launch, ...chip });
    this.live = new LiveBoard(board, () => this.nowMs, share?.(this.parts));
    this.hands = this.live.hands;
    this.keyboard = new Keyboard(this.live);
    this.live.setPower(true);
  }

  get rows() {
    return takeSnapshot(this.live.face).lcd.map((row) => row.trimEnd());
  }

  get message() {
    return translate(this.live.message ?? "", "en");
  }

  /** Real time passes, and the host draws a frame now and then. */
  wait(durationMs) {
    for (let left = durationMs; left > 0; left--) {
      if (++this.nowMs % FRAME_MS === 0) this.live.catchUp();
    }
    return this;
  }

  settle() {
    while (this.hands.isBusy) this.wait(FRAME_MS);
    return this.wait(100);
  }

  /** All at once. A key with a name stands in braces, as in "=93{Backspace}". */
  paste(text) {
    for (const [whole, name] of text.matchAll(/\{(\w+)\}|./g))
      this.hands.inTurn(() => this.keyboard.press(name ?? whole));
    return this;
  }

  type(text) {
    return this.paste(text).settle();
  }
}

/** Saves in which a long press lowers a digit, and a guess stays after its score. */
export function quickKeysStore() {
  const store = new Flash();
  changeSaved(store, MASTERMIND, (saved) => ({
    ...saved,
    settings: { ...saved.settings, quickKeys: true },
  }));
  return store;
}

/** A table in a game whose screen `open` gives. */
export function probeTable(open) {
  const game = {
    ...{ number: 9, name: "probe", title: "Probe", help: "", fresh: 0, write() {}, read: () => 0 },
    ...{ isUnderWay: () => false, best: () => "", open, restart: open },
  };
  return new LiveTable({ games: [game], launch: { skipsWelcome: true } }).wait(1000);
}

/** A table in an action game that notes its buttons as [button, isDown, time of the edge]. */
export function actionTable(draw = () => {}) {
  const edges = [];
  const action = {
    stepMs: 50,
    isOver: false,
    step() {},
    button: (button, isDown, atMs) => edges.push([button, isDown, atMs]),
    draw,
  };
  const open = () => new ActionScreen(action, () => {});
  return Object.assign(probeTable(open), { edges });
}

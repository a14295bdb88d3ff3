/** The desktop has no pins, so in mcsim the virtual board runs on XS beside the program. */

import config from "mc/config";
import Time from "time";
import Timer from "timer";
import { traceError } from "../../mcu-app/boards/trace-error.js";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import type { Program } from "../../mcu-app/console/program.js";
import type { BoardSetup } from "../board-setup.js";
import type { GuideOf } from "../live/guide.js";
import { LiveBoard } from "../live/live-board.js";
import { Session } from "../live/session.js";
import { Breadboard } from "../parts/breadboard.js";
import { VirtualBoard } from "../virtual-board.js";
import { preferenceStore } from "./preferences.js";

const FRAME_MS = 10;

/** The program's line to mcsim, and to its mockup there. */
declare const screen: {
  context: { onQuit(): void };
  onMessage(message: string): void;
  postMessage(message: string): void;
};

export function runInMcsim(program: Program, guideOf: GuideOf): void {
  const { wiring, quirks, launch }: BoardSetup = config.setup
    ? JSON.parse(config.setup as string)
    : { wiring: PICO_WIRING, quirks: {}, launch: {} };
  const store = preferenceStore();
  const chip = { program, launch, store, noise: Date.now(), onError: traceError };
  const board = new VirtualBoard(new Breadboard(wiring, quirks), chip);
  const live = new LiveBoard(board, () => Time.ticks, store);
  const session = new Session(live, guideOf);
  let sent = "";

  screen.onMessage = (message: string): void => session.take(JSON.parse(message));
  screen.context = { onQuit: (): void => live.leave() };
  live.setPower(true);
  Timer.repeat(() => {
    const scene = JSON.stringify(session.advance());
    if (scene !== sent) screen.postMessage(scene);
    sent = scene;
  }, FRAME_MS);
}

/** The entry in mcsim. The desktop has no pins, so the virtual board runs on XS beside the firmware. */

import config from "mc/config";
import Time from "time";
import Timer from "timer";
import { traceError } from "../../mcu-app/boards/trace-error.js";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { translate } from "../../mcu-app/console/text.js";
import { PROGRAM } from "../../mcu-app/main.js";
import type { BoardSetup } from "../board-setup.js";
import { Keyboard } from "../live/keyboard.js";
import { LiveBoard } from "../live/live-board.js";
import { Breadboard } from "../parts/breadboard.js";
import { takePicture } from "../snapshot.js";
import { VirtualBoard } from "../virtual-board.js";
import type { Gesture, Scene } from "./messages.js";
import { preferenceStore } from "./preferences.js";

const FRAME_MS = 10;

/** The program's line to its mockup. */
declare const screen: { onMessage(message: string): void; postMessage(message: string): void };

function follow(gesture: Gesture, live: LiveBoard, keyboard: Keyboard): void {
  const { hands } = live;
  if ("key" in gesture) keyboard.press(gesture.key);
  else if ("isLatched" in gesture) hands.isLatched = gesture.isLatched;
  else if ("hasPower" in gesture) live.setPower(gesture.hasPower);
  else if (gesture.isPressed) hands.press(`mouse ${gesture.button}`, gesture.button);
  else if ("button" in gesture) hands.lift(`mouse ${gesture.button}`);
}

function sceneOf(live: LiveBoard, keyboard: Keyboard): Scene {
  return {
    ...takePicture(live.face),
    pressed: live.parts.buttons.map(({ isPressed }) => isPressed),
    isLatched: live.hands.isLatched,
    message: keyboard.partial || translate(live.message ?? "", "en"),
  };
}

export default function main(): void {
  const { wiring, quirks, launch }: BoardSetup = config.setup
    ? JSON.parse(config.setup as string)
    : { wiring: PICO_WIRING, quirks: {}, launch: {} };
  const store = preferenceStore();
  const chip = { program: PROGRAM, launch, store, noise: Date.now(), onError: traceError };
  const board = new VirtualBoard(new Breadboard(wiring, quirks), chip);
  const live = new LiveBoard(board, () => Time.ticks, store);
  const keyboard = new Keyboard(live);
  let sent = "";

  screen.onMessage = (message: string): void => follow(JSON.parse(message), live, keyboard);
  live.setPower(true);
  Timer.repeat(() => {
    live.catchUp();
    const scene = JSON.stringify(sceneOf(live, keyboard));
    if (scene !== sent) screen.postMessage(scene);
    sent = scene;
  }, FRAME_MS);
}

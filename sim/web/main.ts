/** The entry in a browser: the firmware on the virtual board, in real time. */

import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { ProgramError } from "../../mcu-app/exercise/loader.js";
import { PROGRAM } from "../../mcu-app/main.js";
import { drawWiring } from "../../tools/wiring/diagram.js";
import { Keyboard } from "../live/keyboard.js";
import { LiveBoard } from "../live/live-board.js";
import { Breadboard } from "../parts/breadboard.js";
import { VirtualBoard } from "../virtual-board.js";
import { followLink, presentLink } from "./address.js";
import { listenToPlayer } from "./controls.js";
import { find } from "./elements.js";
import { createReading } from "./reading.js";
import { createSound } from "./sound.js";
import { localStore } from "./storage.js";
import { createView } from "./view.js";
import { createWords } from "./words.js";

const BUZZER_PIN = 26;

function main(): void {
  const store = localStore();
  const link = followLink(store);
  const [noise] = crypto.getRandomValues(new Int32Array(1));
  let fault: string | undefined;
  function onError(error: unknown): void {
    // The display has room for two words of it at a time.
    if (error instanceof ProgramError) fault = error.message;
    console.error(fault ?? error);
  }
  const chip = { program: PROGRAM, launch: link.launch, noise, store, onError };
  const board = new VirtualBoard(new Breadboard({ ...PICO_WIRING, buzzer: BUZZER_PIN }), chip);
  const live = new LiveBoard(board, () => performance.now(), store);
  const keyboard = new Keyboard(live);
  const views = [
    createView(live),
    createWords(live, keyboard, () => fault),
    createReading(live),
    createSound(live.parts.buzzer),
  ];

  function onFrame(): void {
    const nowMs = live.catchUp();
    for (const update of views) update(nowMs);
    requestAnimationFrame(onFrame);
  }

  listenToPlayer(live, keyboard);
  find("#diagrams").innerHTML = Object.values(drawWiring("pico", PICO_WIRING)).join("");
  live.setPower(true);
  presentLink(link, live, store);
  onFrame();
}

main();

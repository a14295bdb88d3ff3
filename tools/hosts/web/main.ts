/** The entry in a browser: it joins the program to the page. */
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { lines } from "../../../mcu-app/console/text.js";
import { ProgramError } from "../../../mcu-app/exercise/loader.js";
import { PROGRAM } from "../../../mcu-app/main.js";
import { LiveBoard } from "../../../sim/live/live-board.js";
import { Session } from "../../../sim/live/session.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { VirtualBoard } from "../../../sim/virtual-board.js";
import { startPage } from "../../../sim/web/page.js";
import { localStore } from "../../../sim/web/storage.js";
import { drawWiring } from "../../wiring/diagram.js";
import { guideFor } from "../guides.js";
import { followLink } from "./link.js";

const BUZZER_PIN = 26;

function main(): void {
  const store = localStore();
  const { launch, faults } = followLink(store, PROGRAM);
  const [noise] = crypto.getRandomValues(new Int32Array(1));
  const parts = new Breadboard({ ...PICO_WIRING, buzzer: BUZZER_PIN });
  const board = new VirtualBoard(parts, { program: PROGRAM, launch, noise, store, onError });
  const live = new LiveBoard(board, () => performance.now(), store);
  const session = new Session(live, guideFor(PROGRAM));

  function onError(error: unknown): void {
    // The display has room for two words of it at a time.
    if (error instanceof ProgramError) session.fault = error.message;
    console.error(session.fault || error);
  }

  live.setPower(true);
  if (faults.length > 0) live.tell(lines(...faults), Number.POSITIVE_INFINITY);
  startPage(session, PROGRAM.games, Object.values(drawWiring("pico", PICO_WIRING)));
}

main();

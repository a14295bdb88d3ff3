/** Dials a typed code in real time, as a player would: tap, look at the display, tap again. */
import { fill, type Text } from "../../mcu-app/console/text.js";
import { buttonFor, type Dial, MOST_TAPS_PER_DIGIT, readDial } from "../script/dial-reading.js";
import { type Face, readRow } from "../snapshot.js";
import type { Errand } from "./agenda.js";
import { TEXTS } from "./texts.js";

/** The board may be thinking, or a notice may cover the code. */
const PATIENCE_MS = 1000;
/** A student's program answers only when it next looks at the buttons. Some taps change nothing. */
const ANSWER_MS = 100;
const LOOK_EVERY_MS = 20;

interface Dialler {
  look(): Face;
  /** Ends when the firmware has noticed, and the display is quiet. */
  tap(button: number): Errand;
}

export function findDial(face: Face): Dial | undefined {
  return readDial(readRow(face, face.hasFreeWording ? 1 : face.rows - 1), face.hasFreeWording);
}

/** Gives the code on the display once `isReady` accepts it, or else when the time is up. */
function* awaitDial(
  dialler: Dialler,
  patienceMs: number,
  isReady: (dial: Dial) => boolean,
): Errand<Dial | undefined> {
  for (let leftMs = patienceMs; ; leftMs -= LOOK_EVERY_MS) {
    const found = findDial(dialler.look());
    if (leftMs <= 0 || (found && isReady(found))) return found;
    yield LOOK_EVERY_MS;
  }
}

/** Gives the reason if it cannot be done. */
export function* dial(dialler: Dialler, wanted: string): Errand<Text | undefined> {
  for (let place = 0; place < wanted.length; place++) {
    for (let taps = 0; ; taps++) {
      const shown = yield* awaitDial(dialler, PATIENCE_MS, () => true);
      if (shown?.code.length !== wanted.length) return TEXTS.noCode;
      if (shown.code[place] === wanted[place]) break;
      if (taps === MOST_TAPS_PER_DIGIT) return fill(TEXTS.noSuchDigit, wanted[place]);
      yield* dialler.tap(buttonFor(shown, place));
      const hasChanged = ({ code, first }: Dial): boolean =>
        code !== shown.code || first !== shown.first;
      yield* awaitDial(dialler, ANSWER_MS, hasChanged);
    }
  }
  return undefined;
}

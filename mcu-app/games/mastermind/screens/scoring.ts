/**
 * The player scores the board's guess. Button 1 raises A, button 2 raises B, ENTER confirms, and
 * button 4 takes the last score back. With button 1 held, 2 and 3 browse the history.
 */
import { type Frame, fill, type Key, type KeysScreen, type Text } from "../../../console/index.js";
import { type Clue, findScoreFault, type ScoreFault } from "../rules/score.js";
import { TEXTS } from "../texts.js";
import { browse, renderHistory } from "./history.js";

interface Scoring {
  readonly history: readonly Clue[];
  /** The guess to be scored, with the score to start from. */
  readonly draft: Clue;
  /** Why that score was refused, if it was. */
  readonly refusal?: Text;
  /** A slice of thinking about this score, in case it is the one that the player confirms. */
  readonly prepare: (draft: Clue) => boolean;
  readonly onScore: (clue: Clue) => void;
  readonly onUndo: () => void;
}

function describeFault(fault: ScoreFault, length: number): Text {
  if (fault === "tooHigh") return fill(TEXTS.tooHigh, length);
  return fill(TEXTS.lonelyB, length - 1);
}

export class ScoringScreen implements KeysScreen {
  readonly #scoring: Scoring;
  #draft: Clue;
  #refusal: Text | undefined;
  #entry: number;

  constructor(scoring: Scoring) {
    this.#scoring = scoring;
    this.#draft = scoring.draft;
    this.#refusal = scoring.refusal;
    this.#entry = scoring.history.length;
  }

  prepare(): boolean {
    return this.#scoring.prepare(this.#draft);
  }

  draw(frame: Frame): void {
    renderHistory(frame, this.#scoring.history.concat(this.#draft), this.#entry);
    frame.bottom = this.#refusal ?? TEXTS.scoreKeys;
  }

  press(key: Key): void {
    const { history, onScore, onUndo } = this.#scoring;
    const { guess, a, b } = this.#draft;
    const fault = key === "enter" ? findScoreFault(this.#draft, guess.length) : undefined;
    const isBrowsing = this.#entry < history.length;
    if (key === "enter" && !fault && !isBrowsing) {
      onScore(this.#draft);
      return;
    }
    if (key === 4 && history.length > 0) {
      onUndo();
      return;
    }
    if (key === 1) this.#draft = { guess, a: (a + 1) % (guess.length + 1), b };
    if (key === 2) this.#draft = { guess, a, b: (b + 1) % (guess.length + 1) };
    const isChord = key === "older" || key === "newer";
    this.#entry = isChord ? browse(this.#entry, key, history.length + 1) : history.length;
    this.#refusal = fault && describeFault(fault, guess.length);
  }
}

import { readFileSync } from "node:fs";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { DOUBLE_PRESS_MS } from "../../../mcu-app/console/input/slips.js";
import { type Choices, SAVED_CHOICES } from "../../../mcu-app/console/settings.js";
import { MASTERMIND } from "../../../mcu-app/games/mastermind/index.js";
import type { Match } from "../../../mcu-app/games/mastermind/rules/match.js";
import type { Settings } from "../../../mcu-app/games/mastermind/rules/settings.js";
import { Random } from "../../../mcu-app/lib/random.js";
import { PROGRAM } from "../../../mcu-app/main.js";
import type { Board } from "../../../sim/board.js";
import { EmulatedBoard } from "../../../sim/emulator/emulated-board.js";
import { readUf2 } from "../../../sim/emulator/uf2.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { USUAL_RISE_NS } from "../../../sim/parts/i2c-bus.js";
import { changeSaved } from "../../../sim/saved.js";
import { KeyScript } from "../../../sim/script/keys.js";
import { ENTER, Player } from "../../../sim/script/player.js";
import { type Snapshot, takeSnapshot } from "../../../sim/snapshot.js";
import { VirtualBoard } from "../../../sim/virtual-board.js";
import { readBootRom } from "../../sdk/boot-rom.js";
import { PROFILER } from "./profile.js";

const LOOK_EVERY_MS = 0.5;
const GIVE_UP_MS = 10_000;
/** The quickest that a finger presses: it is down this long, and up as long again. */
export const FINGER_MS = 30;
export const HINT_BUTTON = 3;
/** The virtual board has answered any press by then. */
const ANSWER_MS = 80;
/** A look at whether the display is still there takes an address and one byte. */
const CHECK_BYTES = 2;

interface Saved {
  readonly settings?: Partial<Settings & Choices>;
  readonly match?: Match;
}

export function emulate(imagePath: string, parts: Breadboard): EmulatedBoard {
  const board = new EmulatedBoard(
    parts,
    readUf2(readFileSync(imagePath), imagePath),
    readBootRom(),
  );
  PROFILER.attach(board, imagePath);
  return board;
}

/** Up to the last byte that has changed the display. */
export function timeSince(parts: Breadboard, startUs: number): number {
  return PROFILER.span(parts, startUs / 1000, parts.lcd.changedAtUs / 1000);
}

function wholeBoard(snapshot: Snapshot): unknown {
  return snapshot;
}

export function topRowAndLeds({ lcd, leds }: Snapshot): unknown {
  return [lcd[0], leds];
}

export function bottomRow({ lcd }: Snapshot): unknown {
  return lcd.at(-1);
}

/** The emulated board, and beside it a virtual one that says what it should come to show. */
export class Rig {
  readonly chip: EmulatedBoard;
  readonly #twin: VirtualBoard;
  readonly #players: readonly Player[];
  readonly #random: Random;

  constructor(imagePath: string, { settings, match }: Saved, seed = 0) {
    const [chipParts, twinParts] = [0, 1].map(() => {
      const parts = new Breadboard(
        { ...PICO_WIRING, lcd: settings?.lcdSize ?? PICO_WIRING.lcd },
        { riseNs: USUAL_RISE_NS },
      );
      changeSaved(parts.flash, SAVED_CHOICES, (blank) => ({ ...blank, ...settings }));
      changeSaved(parts.flash, MASTERMIND, (blank) => ({
        ...blank,
        settings: { ...blank.settings, ...settings },
        match,
      }));
      return parts;
    });
    this.chip = emulate(imagePath, chipParts);
    this.#twin = new VirtualBoard(twinParts, { program: PROGRAM });
    this.#players = this.#boards.map((board) => new Player(board));
    this.#random = new Random(seed);
  }

  get #boards(): Board[] {
    return [this.chip, this.#twin];
  }

  switchOn(): this {
    for (const player of this.#players) player.switchOn();
    return this;
  }

  /** Switches on, and goes past the welcome screen. */
  start(): this {
    return this.switchOn().play("e");
  }

  play(keys: string, codeLength?: number): this {
    for (const key of KeyScript.of(keys, codeLength))
      for (const player of this.#players) player.play(key);
    return this;
  }

  /** Waits for a seeded random time, so that presses meet the firmware at every kind of moment. */
  dawdle(longestMs: number): this {
    this.#wait(this.#random.below(1000 * longestMs) / 1000);
    return this;
  }

  /** Waits until the firmware starts to write to the display of its own accord. */
  awaitUpkeep(): this {
    const { bus } = this.chip.parts;
    this.play(".");
    for (let before = bus.byteCount; ; before = bus.byteCount) {
      this.chip.advance(1);
      if (bus.byteCount - before > CHECK_BYTES) return this;
    }
  }

  timeBoot(): number {
    for (const board of this.#boards) board.powerOn();
    this.#twin.advance(4 * ANSWER_MS);
    return this.#timeUntilAlike(({ lcd }) => lcd);
  }

  /** From the first edge of a press to the last byte of its answer. `read` picks what counts. */
  timePress(button: number, read: (snapshot: Snapshot) => unknown = wholeBoard): number {
    const { chip } = this;
    const twin = this.#twin;
    // The same ENTER too soon again would be taken for a slip.
    if (button === ENTER) this.#wait(DOUBLE_PRESS_MS);
    for (const { parts } of this.#boards) parts.buttons[button].setPressed(true);
    for (const { parts } of this.#boards) {
      parts.clock.after(1000 * FINGER_MS, () => parts.buttons[button].setPressed(false));
    }
    const startUs = chip.parts.clock.nowUs;
    twin.advance(ANSWER_MS);
    const answerMs = this.#timeUntilAlike(read);
    chip.advance(Math.max(0, 2 * FINGER_MS - (chip.parts.clock.nowUs - startUs) / 1000));
    return answerMs;
  }

  /** For long thinking: from the first of some keys until the display has the answer to them all. */
  timeKeys(keys: string): number {
    const { parts } = this.chip;
    const startUs = parts.clock.nowUs;
    this.play(keys).#timeUntilAlike((snapshot) => snapshot.lcd);
    return timeSince(parts, startUs);
  }

  timeChord(button: number): number {
    for (const player of this.#players) player.move(0, true);
    const answerMs = this.timePress(button);
    for (const player of this.#players) player.move(0, false);
    return answerMs;
  }

  /** What the virtual board shows. */
  get expected(): Snapshot {
    return takeSnapshot(this.#twin.parts);
  }

  #wait(durationMs: number): void {
    for (const board of this.#boards) board.advance(durationMs);
  }

  #timeUntilAlike(read: (snapshot: Snapshot) => unknown): number {
    const { parts } = this.chip;
    const expected = JSON.stringify(read(this.expected));
    const startUs = parts.clock.nowUs;
    for (let waitedMs = 0; waitedMs < GIVE_UP_MS; waitedMs += LOOK_EVERY_MS) {
      this.chip.advance(LOOK_EVERY_MS);
      // The LEDs change before the display does, so the display's last byte ends the answer.
      if (JSON.stringify(read(takeSnapshot(parts))) === expected) return timeSince(parts, startUs);
    }
    throw new Error(
      `the emulated board shows ${JSON.stringify(takeSnapshot(parts))}, not ${expected}`,
    );
  }
}

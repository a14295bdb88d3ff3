import { GAMES_HOLD_MS, LONG_PRESS_MS } from "../../mcu-app/console/input/input.js";
import { DOUBLE_PRESS_MS } from "../../mcu-app/console/input/slips.js";
import type { Arrows } from "../../mcu-app/console/screen.js";
import type { Status } from "../../mcu-app/console/status.js";
import type { Text } from "../../mcu-app/console/text.js";
import type { Breadboard } from "../parts/breadboard.js";
import { waitOf } from "../script/keys.js";
import {
  BUTTON_KEYS,
  CHORD_KEYS,
  ENTER,
  MOST_QUIET_WAITS,
  QUIET_MS,
  SHIFT,
} from "../script/player.js";
import { type Face, takeSnapshot } from "../snapshot.js";
import { Agenda, type Errand } from "./agenda.js";
import { Backlog } from "./backlog.js";
import { Contacts } from "./contacts.js";
import { dial, findDial } from "./dial.js";

/** The buttons that make these chords with button 1. */
const [OLDER, NEWER, HINT] = [1, 2, 3];
/** The firmware takes no press while it finds out how the buttons are wired. */
const BOOT_MS = 250;
/** For the time that the firmware takes to notice a press, and for its next turn. */
const MARGIN_MS = 40;

/** What hands need of the board that they play. */
export interface Bench {
  readonly parts: Breadboard;
  readonly face: Face;
  readonly status: Status;
  /** Brings the board up to the present, which it gives in real milliseconds. */
  catchUp(): number;
  /** Takes the last message away, if given none. */
  tell(message?: Text): void;
}

interface Finger {
  readonly button: number;
  readonly downAtMs: number;
  /** Whether the latch has put button 1 down for it. */
  readonly isChord: boolean;
}

/**
 * A person's presses, passed on in real time. What is typed ahead waits its turn, and still means
 * what it did: a double ENTER stays a slip, two deliberate ones stay two, and a long press stays long.
 */
export class Hands {
  /** While it is on, a press is a chord. Button 1 is down only then, so it cannot stick or act. */
  isLatched = false;
  readonly #bench: Bench;
  readonly #contacts: Contacts;
  readonly #agenda: Agenda;
  readonly #backlog: Backlog;
  readonly #fingers = new Map<string, Finger>();
  /** By button: how many fingers are on it, as far as the agenda has got. */
  readonly #fingerCounts: number[];
  /** In real time: when ENTER was pressed, if nothing has been pressed or typed since. */
  #enterAtMs: number | undefined;
  #hasPressed = false;

  constructor(bench: Bench) {
    this.#bench = bench;
    this.#contacts = new Contacts(bench.parts);
    this.#agenda = new Agenda(bench.parts.clock);
    this.#backlog = new Backlog(() => bench.catchUp());
    this.#fingerCounts = bench.parts.buttons.map(() => 0);
  }

  get isBusy(): boolean {
    return !this.#agenda.isEmpty || this.#contacts.busyMs > 0;
  }

  get isPreparingToDial(): boolean {
    return this.#backlog.isHeldUp;
  }

  /** A host passes all that the player does to the buttons and keys through here, to keep its order. */
  inTurn(act: () => void): void {
    this.#backlog.take(act);
  }

  /** A finger is any name for what holds the button: a key, a pointer. It may have landed `agoMs` ago. */
  press(finger: string, button: number, agoMs = 0): void {
    if (this.#fingers.has(finger)) return;
    const downAtMs = this.#begin() - agoMs;
    const sinceEnterMs = downAtMs - (this.#enterAtMs ?? Number.NEGATIVE_INFINITY);
    const isSlip = button === ENTER && sinceEnterMs < DOUBLE_PRESS_MS;
    const isChord = this.isLatched && button !== SHIFT;
    this.#enterAtMs = button === ENTER ? downAtMs : undefined;
    // The hint and the menu open screens that want plain presses.
    this.isLatched = isChord && button < HINT;
    this.#fingers.set(finger, { button, downAtMs, isChord });
    this.#agenda.do(() => {
      if (isChord) this.#down(SHIFT);
      this.#down(button, isSlip);
    });
  }

  isDown(finger: string): boolean {
    return this.#fingers.has(finger);
  }

  /** Says whether that finger was down. */
  lift(finger: string): boolean {
    const found = this.#fingers.get(finger);
    if (!found) return false;
    const isLong = this.#backlog.nowMs - found.downAtMs >= LONG_PRESS_MS;
    this.#fingers.delete(finger);
    this.#agenda.do(() => {
      this.#up(found.button, isLong ? LONG_PRESS_MS + 1 : 0);
      if (found.isChord) this.#up(SHIFT);
    });
    return true;
  }

  liftAll(): void {
    for (const finger of [...this.#fingers.keys()]) this.lift(finger);
  }

  tap(button: number): void {
    this.press("tap", button);
    this.lift("tap");
  }

  /** Where a long press means something, it lowers a digit or a number. */
  pressLong(button: number): void {
    this.#beginGesture();
    this.#agenda.do(() => this.#stroke(button, LONG_PRESS_MS + MARGIN_MS));
  }

  /** Takes a key of a script. */
  play(key: string): void {
    if (BUTTON_KEYS.includes(key)) this.tap(BUTTON_KEYS.indexOf(key));
    else if (key[0] === "+") this.press(`+${key[1]}`, BUTTON_KEYS.indexOf(key[1]));
    else if (key[0] === "-") this.lift(`+${key[1]}`);
    else this.#playGesture(key);
  }

  /** An arrow taps the button that the screen names for it. If it names none, it is "older" or "newer". */
  point(direction: keyof Arrows): void {
    this.#beginGesture();
    this.#agenda.add(this.#point(direction));
  }

  /**
   * Calls back when every press so far has been answered, and the welcome is out of the way. Only then
   * does the display show how many digits a code takes, so whatever the player does next has to wait.
   */
  prepareToDial(onReady: () => void): void {
    this.#backlog.holdUp();
    this.#agenda.add(this.#leaveWelcome());
    this.#agenda.do(() => {
      onReady();
      this.#backlog.goOn();
    });
  }

  /** What Escape does: it takes the latch off, or goes back in a menu, or pauses an action game. */
  back(): void {
    const { isLatched } = this;
    this.#beginGesture();
    if (!isLatched) this.#agenda.add(this.#goBack());
  }

  /** Lets go of everything, and forgets what was typed ahead. */
  drop(): void {
    this.isLatched = false;
    this.#fingers.clear();
    this.#fingerCounts.fill(0);
    this.#agenda.clear();
    this.#backlog.clear();
    this.#contacts.reset();
  }

  awaitBoot(): void {
    this.isLatched = false;
    this.#hasPressed = false;
    this.#agenda.wait(BOOT_MS);
  }

  #begin(): number {
    this.#bench.tell();
    return this.#backlog.nowMs;
  }

  #beginGesture(): void {
    this.#begin();
    this.#enterAtMs = undefined;
    this.isLatched = false;
  }

  #playGesture(key: string): void {
    const agenda = this.#agenda;
    this.#beginGesture();
    if (key[0] === "=") agenda.add(this.#dial(key.slice(1)));
    else if (key[0] === "(") agenda.wait(waitOf(key));
    else if (key === ".") agenda.wait(1000);
    else if (key === "g") agenda.do(() => this.#chord(ENTER, GAMES_HOLD_MS + MARGIN_MS));
    else agenda.add(this.#chordUnlessInAction(CHORD_KEYS.indexOf(key)));
  }

  #down(button: number, isSlip = false): void {
    this.#hasPressed = true;
    if (this.#fingerCounts[button]++ === 0) this.#contacts.press(button, isSlip);
  }

  #up(button: number, heldMs = 0): void {
    if (--this.#fingerCounts[button] === 0) this.#contacts.release(button, heldMs);
  }

  #stroke(button: number, heldMs = 0): void {
    this.#down(button);
    this.#up(button, heldMs);
  }

  #chord(button: number, heldMs = 0): void {
    this.#down(SHIFT);
    this.#stroke(button, heldMs);
    this.#up(SHIFT);
  }

  /** An action game has no chord but the menu's, and would take any other for two presses. */
  *#chordUnlessInAction(button: number): Errand {
    if (button !== ENTER && this.#bench.status.isInAction) yield* this.#settle();
    if (button === ENTER || !this.#bench.status.isInAction) this.#chord(button);
  }

  *#point(direction: keyof Arrows): Errand {
    // A press that is still on its way may bring another screen.
    if (this.#contacts.busyMs > 0) yield this.#contacts.busyMs;
    const { arrows, isInAction } = this.#bench.status;
    const button = arrows?.[direction];
    if (button) this.#stroke(button - 1);
    else if (!arrows && !isInAction)
      this.#chord(direction === "left" || direction === "up" ? OLDER : NEWER);
  }

  /** Button 1 leaves a list, but would raise a digit on some other screens of a menu. */
  *#goBack(): Errand {
    yield* this.#settle();
    const { face, status } = this.#bench;
    const showsList = !status.isInAction && takeSnapshot(face).lcd.some((row) => row[0] === ">");
    if (showsList) this.#stroke(SHIFT);
    else if (status.isMenuOpen || status.isInAction) this.#chord(ENTER);
  }

  *#strokeAndSettle(button: number): Errand {
    this.#stroke(button);
    yield* this.#settle();
  }

  *#leaveWelcome(): Errand {
    yield* this.#settle();
    if (!this.#hasPressed && !findDial(this.#bench.face)) yield* this.#strokeAndSettle(1);
  }

  *#dial(code: string): Errand {
    const look = (): Face => this.#bench.face;
    const tap = (button: number): Errand => this.#strokeAndSettle(button);
    yield* this.#settle();
    const fault = yield* dial({ look, tap }, code);
    if (!fault) return;
    // An ENTER that was typed ahead would submit the wrong code.
    this.drop();
    this.#bench.tell(fault);
  }

  /** Waits until the board has answered every press so far. */
  *#settle(): Errand {
    const { clock, lcd } = this.#bench.parts;
    if (this.#contacts.busyMs > 0) yield this.#contacts.busyMs;
    for (let wait = 0; wait < MOST_QUIET_WAITS; wait++) {
      if (clock.nowUs - lcd.changedAtUs >= 1000 * QUIET_MS) return;
      yield QUIET_MS;
    }
  }
}

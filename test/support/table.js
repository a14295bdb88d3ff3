/** A board on the table, and a player in front of it. It needs no Node, so it also runs on XS. */

import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { consoleProgram } from "../../mcu-app/console/firmware.js";
import { SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { DEFAULT_RULES } from "../../mcu-app/games/mastermind/rules/rules.js";
import { GAMES } from "../../mcu-app/main.js";
import { Breadboard } from "../../sim/parts/breadboard.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { KeyScript } from "../../sim/script/keys.js";
import { Player } from "../../sim/script/player.js";
import { takeSnapshot } from "../../sim/snapshot.js";
import { VirtualBoard } from "../../sim/virtual-board.js";
import { endingSavedGame, findCodeLength, saveLaunch } from "../../tools/hosts/launch.js";

/** The keys that choose each entry of the menu. */
export const MENU = Object.fromEntries(
  "newGame giveUp controls boardGuesses duel puzzle rules keepGuess statistics language display leds selfTest reset quickKeys howToPlay best goOn moreGames"
    .split(" ")
    .map((name, place) => [name, `m${"3".repeat(place)}e`]),
);

/** The keys that answer a question with yes. */
export const YES = "3e";

export function expectEqual(actual, expected, what = "it") {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (found !== wanted) throw new Error(`${what} is ${found}, not ${wanted}`);
}

export class Table {
  /** `makeBoard` puts a processor on the breadboard. A game or a secret reaches it as a save. */
  constructor(makeBoard, { game, secret, rules, language, profile, flash, wiring, quirks } = {}) {
    this.parts = new Breadboard({ ...PICO_WIRING, ...wiring }, quirks);
    if (flash) this.parts.flash.bytes.set(flash);
    const setup = (secret || rules) && { secret, rules: rules && { ...DEFAULT_RULES, ...rules } };
    saveLaunch(this.parts.flash, endingSavedGame({ game, language, setup }));
    if (profile) changeSaved(this.parts.flash, MASTERMIND, (saved) => ({ ...saved, ...profile }));
    /** The digits that "=" takes. */
    this.codeLength = findCodeLength(this.parts.flash, {});
    this.board = makeBoard(this.parts);
    this.player = new Player(this.board);
  }

  get rows() {
    return takeSnapshot(this.parts).lcd.map((row) => row.trimEnd());
  }

  /** By their first letters, as in "rbb.". */
  get leds() {
    return this.parts.leds.map(({ colour }) => (colour === "off" ? "." : colour[0])).join("");
  }

  get saved() {
    return loadSaved(this.parts.flash, MASTERMIND);
  }

  get choices() {
    return loadSaved(this.parts.flash, SAVED_CHOICES);
  }

  switchOn() {
    this.board.powerOff();
    this.board.advance(100);
    this.player.switchOn();
    return this;
  }

  /** Switches on, and goes past the welcome screen. */
  start() {
    return this.switchOn().play("e");
  }

  play(keys) {
    for (const key of KeyScript.of(keys, this.codeLength)) this.player.play(key);
    return this.wait(0);
  }

  /** Any breach of the LCD's timing rules fails the test here. */
  wait(durationMs) {
    this.board.advance(durationMs);
    expectEqual(this.parts.lcd.violations, [], "what the LCD reports");
    expectEqual(this.parts.buzzer.isHeldOn, false, "a steady current through the buzzer");
    return this;
  }

  /** Buttons are 1 to 4, and 5 for ENTER. */
  hold(button, durationMs = 50) {
    this.parts.buttons[button - 1].setPressed(true);
    return this.wait(durationMs);
  }

  release(button, durationMs = 50) {
    this.parts.buttons[button - 1].setPressed(false);
    return this.wait(durationMs);
  }

  /** Checks the first and last rows and the LEDs; `undefined` stands for anything. */
  expect(top, bottom, leds) {
    const actual = [this.rows[0], this.rows[this.parts.rows - 1], this.leds];
    expectEqual(
      actual,
      [top, bottom, leds].map((wanted, at) => wanted ?? actual[at]),
      "the board",
    );
    return this;
  }

  /** What `look` sees over some time, each time that it has changed and holds still. */
  watch(durationMs, look) {
    const seen = [];
    for (let left = durationMs, before; left >= 0; left -= 60) {
      const now = look();
      if (now === before && now !== seen[seen.length - 1]) seen.push(now);
      before = now;
      this.wait(60);
    }
    return seen;
  }

  /** Checks the pages that a row shows from now on. */
  expectPages(row, durationMs, pages) {
    expectEqual(
      this.watch(durationMs, () => this.rows[row]),
      pages,
      `row ${row}`,
    );
    return this;
  }
}

function rethrow(error) {
  throw error;
}

/** `chip` has the options of a `VirtualBoard`. An exception that the firmware catches fails the test. */
export function virtualBoard(parts, { games = GAMES, ...chip } = {}) {
  return new VirtualBoard(parts, { program: consoleProgram(games), onError: rethrow, ...chip });
}

export function virtualTable(options = {}) {
  return new Table((parts) => virtualBoard(parts, options.chip), options);
}

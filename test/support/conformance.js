/** What every game has to do, whoever wrote it. Each check throws at the first fault. */

import assert from "node:assert/strict";
import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import { Console } from "../../mcu-app/console/console.js";
import { ACCENT_SPRITES } from "../../mcu-app/console/display/accents.js";
import { cellsOf } from "../../mcu-app/console/display/cells.js";
import { consoleProgram } from "../../mcu-app/console/firmware.js";
import { Frame } from "../../mcu-app/console/frame.js";
import { FIRST_USER_NUMBER } from "../../mcu-app/console/game.js";
import { letterOf } from "../../mcu-app/console/sprite.js";
import { LANGUAGES, translate } from "../../mcu-app/console/text.js";
import { Reader, Writer } from "../../mcu-app/lib/bytes.js";
import { Random } from "../../mcu-app/lib/random.js";
import { MOST_RECORD_BYTES } from "../../mcu-app/storage/page.js";
import { Breadboard } from "../../sim/parts/breadboard.js";
import { Flash } from "../../sim/parts/flash.js";
import { loadSaved } from "../../sim/saved.js";
import { Player } from "../../sim/script/player.js";
import { readRow } from "../../sim/snapshot.js";
import { VirtualBoard } from "../../sim/virtual-board.js";

const LABEL_COLUMNS = 15;
const LEGEND_COLUMNS = 14;
const GLYPHS = 8;
const STEPS_BETWEEN_CUTS = 45;
/** ENTER moves most games on, and an action needs time to pass. */
const KEYS = "1 2 3 4 2 3 4 e e e e e < > ? m +2 -2 +4 -4 . . (2000)".split(" ");
/** Two words, of which the second has no capital: a name or a symbol is alike in all languages. */
const PHRASE = /[A-Za-z][a-z]{2,} [a-z]{3,}/;

const isBuiltIn = (game) => game.number < FIRST_USER_NUMBER;

function checkCharacters(words) {
  const lost = [...words].find((mark) => !"?\n\f".includes(mark) && cellsOf(mark)[0] === 0x3f);
  assert.ok(!lost, `"${lost}" in "${words}" shows as "?"; console/display/accents.ts can draw it`);
}

function checkLabel(text, columns, what) {
  for (const words of LANGUAGES.map((language) => translate(text, language))) {
    assert.ok(words.length <= columns, `${what}, "${words}", is over ${columns} columns`);
    checkCharacters(words);
  }
}

export function checkListing(game, games) {
  const { number, name, help } = game;
  assert.ok(Number.isInteger(number) && number >= 1 && number <= 255, "its number is not 1 to 255");
  assert.match(name, /^[a-z][a-z0-9-]*$/, "its name is not fit for --game");
  for (const other of games.filter((listed) => listed !== game)) {
    assert.notEqual(other.number, number, `${other.name} has its number`);
    assert.notEqual(other.name, name, "another game has its name");
  }
  checkLabel(game.title, LABEL_COLUMNS, "its title");
  checkLabel(game.best(game.fresh), LABEL_COLUMNS, "its best result");
  for (const [, meaning] of game.arcade?.legend ?? [])
    checkLabel(meaning, LEGEND_COLUMNS, "a line of its legend");
  const helps = LANGUAGES.map((language) => translate(help, language));
  helps.forEach(checkCharacters);
  if (isBuiltIn(game)) assert.equal(new Set(helps).size, 3, "its help is not in three languages");
}

function bytesOf(game, state) {
  const out = new Writer(MOST_RECORD_BYTES);
  game.write(state, out);
  return out.bytes;
}

/** The console would fall back on an older save without a word. */
function checkSavedForm(game, state) {
  const bytes = bytesOf(game, state);
  const input = new Reader(bytes);
  let again;
  assert.doesNotThrow(() => {
    again = bytesOf(game, game.read(input));
  }, "it refuses its own save");
  assert.ok(!input.hasMore, "it does not read all of its own save");
  assert.deepEqual(again, bytes, "its save is read as another state");
}

/** Runs `act` while `look` is told of each call of a method, and of what it gave. */
function spying(prototype, method, look, act) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    const result = original.apply(this, args);
    look(this, args, result);
    return result;
  };
  try {
    return act();
  } finally {
    prototype[method] = original;
  }
}

/** Presses keys at random, looks at all that is drawn, and cuts the power. */
class Monkey {
  #game;
  #games;
  #launch;
  #parts;
  #board;
  #player;
  #screen;
  #triedScreens = new Set();
  #phrases;
  /** What the flash would hold after a cut in or after each write of this step. */
  #cuts = [];
  #flashBefore;
  #faults = [];

  constructor(game, games, { lcd, language, seed }, phrases) {
    const write = (state, out) => {
      this.#note(() => checkSavedForm(game, state));
      game.write(state, out);
    };
    this.#game = { ...game, write };
    this.#games = games.map((listed) => (listed === game ? this.#game : listed));
    this.#launch = { game: game.name, language, seed, skipsWelcome: true };
    this.#phrases = phrases;
    this.#parts = new Breadboard({ ...PICO_WIRING, lcd });
    const { flash } = this.#parts;
    this.#flashBefore = flash.bytes.slice();
    flash.onChange = () => this.#keepCuts(flash.bytes.slice());
  }

  run(steps) {
    const onText = ({ language }, [, , text]) => this.#read(text, language);
    const onDraw = (console, _, hasDrawn) => hasDrawn && this.#look(console);
    spying(Frame.prototype, "drawText", onText, () =>
      spying(Console.prototype, "draw", onDraw, () => this.#play(steps)),
    );
  }

  #play(steps) {
    const random = new Random(this.#launch.seed);
    for (let step = 0; step < steps; step++) {
      if (step % STEPS_BETWEEN_CUTS === 0) this.#powerCycle();
      this.#player.play(KEYS[random.below(KEYS.length)]);
      if (this.#faults.length === 0) this.#tryWayOut();
      for (const cut of this.#cuts.splice(0)) this.#openAfter(cut);
      if (this.#faults.length > 0) throw this.#faults[0];
      assert.deepEqual(this.#parts.lcd.violations, []);
    }
  }

  /** The firmware catches what is thrown inside it, so a fault is carried past it. */
  #note(check) {
    try {
      check();
    } catch (error) {
      this.#faults.push(error);
    }
  }

  #boardOn(parts) {
    const onError = (error) => this.#faults.push(error);
    const chip = {
      program: consoleProgram(this.#games),
      launch: this.#launch,
      onError,
    };
    return new VirtualBoard(parts, chip);
  }

  #powerCycle() {
    this.#board?.powerOff();
    for (const button of this.#parts.buttons) button.setPressed(false);
    this.#board = this.#boardOn(this.#parts);
    this.#board.advance(this.#parts.clock.nowUs / 1000);
    this.#player = new Player(this.#board);
    this.#player.switchOn();
  }

  #keepCuts(after) {
    const before = this.#flashBefore;
    const changed = [...after.keys()].filter((at) => after[at] !== before[at]);
    const torn = before.slice();
    for (const at of changed.slice(0, changed.length >> 1)) torn[at] = after[at];
    this.#cuts.push({ before, torn, after });
    this.#flashBefore = after;
  }

  /** A cut leaves the old state or the new one, and the game opens with it. */
  #openAfter({ before, torn, after }) {
    const [old, left, fresh] = [before, torn, after].map((bytes) => {
      const flash = new Flash();
      flash.bytes.set(bytes);
      return String(bytesOf(this.#game, loadSaved(flash, this.#game)));
    });
    assert.ok(left === old || left === fresh, "a power cut has left a state that was never saved");
    if (old === fresh) return;
    const parts = new Breadboard(this.#parts.wiring);
    parts.flash.bytes.set(after);
    const screen = this.#screen;
    new Player(this.#boardOn(parts)).switchOn();
    this.#screen = screen;
  }

  /** From each new kind of screen, the held chord leads to the games list, and button 1 back. */
  #tryWayOut() {
    const screen = this.#screen;
    const kind = [screen.kind, screen.draw, screen.press].join();
    if (this.#triedScreens.has(kind)) return;
    this.#triedScreens.add(kind);
    const takesInput = (screen.kind ?? "keys") !== "keys" || screen.press || screen.advance;
    assert.ok(takesInput, `a screen is a dead end: "${readRow(this.#parts, 0)}"`);
    for (const key of ["-2", "-4", "(400)", "g"]) this.#player.play(key);
    const titles = LANGUAGES.map((language) => `>${translate(this.#games[0].title, language)}`);
    const top = readRow(this.#parts, 0).trimEnd();
    if (this.#faults.length === 0)
      assert.ok(titles.includes(top), `there is no way out of "${top}"`);
    this.#player.play("1");
  }

  #look({ screen, frame }) {
    this.#screen = screen;
    for (const text of [frame.top, frame.bottom, frame.whole])
      if (text !== undefined) this.#read(text, frame.language);
    if (!isBuiltIn(this.#game)) return;
    const sprites = new Set(frame.cells.flat().filter((cell) => typeof cell !== "number"));
    for (const accent of ACCENT_SPRITES) sprites.delete(accent);
    if (sprites.size <= GLYPHS) return;
    const letters = String.fromCharCode(...[...sprites].map(letterOf));
    this.#note(() => assert.fail(`a frame needs over ${GLYPHS} glyphs: ${letters}`));
  }

  #read(text, language) {
    const words = translate(text, language);
    const seen = this.#phrases[language];
    if (seen.has(words)) return;
    for (const line of [words, ...words.split(/[\n\f]/)]) seen.add(line);
    this.#note(() => checkCharacters(words));
  }
}

/** A monkey plays for so many steps on each display, in each language. */
export function checkPlay(game, games, steps) {
  const phrases = Object.fromEntries(LANGUAGES.map((language) => [language, new Set()]));
  ["16x2", "20x4"].forEach((lcd, seed) => {
    // One seed for the three languages takes each through much the same screens.
    for (const language of LANGUAGES)
      new Monkey(game, games, { lcd, language, seed }, phrases).run(steps);
  });
  if (!isBuiltIn(game)) return;
  const ownTitles = games
    .filter((other) => !isBuiltIn(other))
    .map(({ title }) => translate(title, "en"));
  const untranslated = [...phrases.en].filter(
    (line) =>
      PHRASE.test(line) &&
      !ownTitles.some((title) => line.includes(title)) &&
      (phrases.sk.has(line) || phrases.cs.has(line)),
  );
  assert.deepEqual(untranslated, [], `it speaks only English here: ${untranslated}`);
}

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { statisticsOf } from "../../mcu-app/games/mastermind/rules/profile.js";
import { PROGRAM } from "../../mcu-app/main.js";
import { Breadboard } from "../../sim/parts/breadboard.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { Player } from "../../sim/script/player.js";
import { takeSnapshot } from "../../sim/snapshot.js";
import { VirtualBoard } from "../../sim/virtual-board.js";
import { readBoardSetup } from "../../tools/cli/board-options.js";
import { mapStore } from "../support/stores.js";
import { CORRECTED, STARTS_ON_NO } from "./corrected.js";

/** Long enough for any text to come round. */
const ROUND_MS = 15_000;

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const keyOf = (frame) => frame.split("|")[0];
const slotOf = (hex) => Uint8Array.from(Buffer.from(hex.padEnd(512, "f"), "hex"));

function fillFlash(flash, slots = []) {
  for (const [at, hex] of slots.entries()) flash.bytes.set(slotOf(hex), 256 * at);
  return flash;
}

function fillValues({ values }) {
  return mapStore(new Map(Object.entries(values).map(([key, hex]) => [key, slotOf(hex).buffer])));
}

/** Gives a function that plays a key, or waits, and reads the rows and the LEDs. */
function switchOn(fixture, usesValues) {
  const { wiring, quirks, launch } = readBoardSetup(fixture.options);
  const parts = new Breadboard(wiring, quirks);
  if (!usesValues) fillFlash(parts.flash, fixture.slots);
  const store = usesValues ? fillValues(fixture) : undefined;
  const player = new Player(
    new VirtualBoard(parts, { program: PROGRAM, launch, store, onError: assert.fail }),
  );
  player.switchOn();
  return (key) => {
    // The changelog's upgrade step: a question starts on "No".
    if (key === "e" && takeSnapshot(parts).lcd.at(-1).startsWith(STARTS_ON_NO)) player.play("3");
    player.play(key);
    const { lcd, leds } = takeSnapshot(parts);
    return [...lcd.map((row) => row.trimEnd()), leds.join(" ")];
  };
}

/**
 * Every key has to reach the screen that it reached. Since a second ENTER now waits, a text may be
 * on another of its pages, or a light show at another step: then the released one has to come round.
 */
function replay(fixture, usesValues) {
  const keys = fixture.frames.map(keyOf);
  const play = switchOn(fixture, usesValues);
  fixture.frames.forEach((frame, at) => {
    let unseen = [...frame.split("|").slice(1).entries()];
    const look = (rows) => {
      unseen = unseen.filter(([row, text]) => rows[row] !== text && rows[row] !== CORRECTED[text]);
    };
    const rows = play(keys[at]);
    look(rows);
    if (unseen.length === 0) return;
    const again = switchOn(fixture, usesValues);
    for (const key of keys.slice(0, at + 1)) again(key);
    for (let ms = 0; ms < ROUND_MS && unseen.length > 0; ms += 60) look(again("(60)"));
    assert.deepEqual(unseen, [], `key ${at + 1} gave ${rows.join("|")}, not ${frame}`);
  });
}

const LATER_FIELDS = ["length"];

/** All that is saved, in the shape that the release gave it. */
function asReleased(store) {
  const profile = loadSaved(store, MASTERMIND);
  const { settings, match } = profile;
  const { language, lcdSize, ledPolarity } = loadSaved(store, SAVED_CHOICES);
  const { rules, keepGuess } = settings;
  const saved = {
    settings: { rules, keepGuess, language, lcdSize, ledPolarity },
    statistics: statisticsOf(profile, 4),
    match,
  };
  return JSON.stringify(saved, (key, value) => (LATER_FIELDS.includes(key) ? undefined : value));
}

describe("key scripts of release a990168", () => {
  for (const script of read("scripts.json")) {
    const keys = script.frames.map(keyOf).join("").slice(0, 40);
    it(`${keys} with ${JSON.stringify(script.options)} reaches the same screens`, () =>
      replay(script));
  }
});

describe("what release a990168 saved", () => {
  const blankFlash = () => new Breadboard(readBoardSetup({}).wiring).flash;
  const OTHER_GAME = {
    number: 200,
    fresh: 0,
    write: (n, out) => out.number(n),
    read: (input) => input.number(),
  };

  for (const state of read("states.json")) {
    it(`${state.title} opens whole, from flash and from a key-value store`, () => {
      for (const store of [fillFlash(blankFlash(), state.slots), fillValues(state)]) {
        assert.equal(asReleased(store), state.profile);
        // Enough saves of another game to erase every slot of format 1.
        for (let count = 0; count < 40; count++) changeSaved(store, OTHER_GAME, () => count);
        assert.equal(asReleased(store), state.profile);
      }
      replay(state, false);
      replay(state, true);
    });
  }

  it("outlasts a power cut at any flash operation on its way to format 2", () => {
    const state = read("states.json").at(-1);
    for (let afterOperations = 0; afterOperations < 40; afterOperations++) {
      for (const part of [0, 0.3, 0.9, 1]) {
        const flash = fillFlash(blankFlash(), state.slots);
        flash.powerCut = { afterOperations, part };
        while (!flash.hasLostPower) changeSaved(flash, OTHER_GAME, () => 1);
        flash.hasLostPower = false;
        assert.equal(asReleased(flash), state.profile);
        changeSaved(flash, OTHER_GAME, () => 2);
        assert.deepEqual([asReleased(flash), loadSaved(flash, OTHER_GAME)], [state.profile, 2]);
      }
    }
  });
});

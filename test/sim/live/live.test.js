import assert from "node:assert/strict";
import { mkdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { SAVED_CHOICES } from "../../../mcu-app/console/settings.js";
import { translate } from "../../../mcu-app/console/text.js";
import { MASTERMIND } from "../../../mcu-app/games/mastermind/index.js";
import { DEFAULT_RULES } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { NOUGHTS } from "../../../mcu-app/games/noughts/index.js";
import { PROGRAM } from "../../../mcu-app/main.js";
import { Session } from "../../../sim/live/session.js";
import { shareStore } from "../../../sim/live/shared-saves.js";
import { Flash } from "../../../sim/parts/flash.js";
import { changeSaved, loadSaved } from "../../../sim/saved.js";
import { ENTER } from "../../../sim/script/player.js";
import { takeSnapshot } from "../../../sim/snapshot.js";
import { ImageSaves } from "../../../tools/cli/image-saves.js";
import { StateFile } from "../../../tools/cli/state-file.js";
import { guideFor } from "../../../tools/hosts/guides.js";
import { endingSavedGame, saveLaunch, wouldEndGame } from "../../../tools/hosts/launch.js";
import { loadProgram } from "../../../tools/user-program/terminal.js";
import { solution } from "../../exercise/submissions.js";
import { scratchDir } from "../../support/commands.js";
import { actionTable, LiveTable, probeTable, quickKeysStore } from "../../support/live.js";
import { MENU, virtualTable, YES } from "../../support/table.js";

const started = (options) => new LiveTable(options).type("e").wait(400);

function savedIn(dir, form) {
  const flash = new Flash();
  new StateFile(flash, dir);
  return loadSaved(flash, form);
}

describe("a board that a person plays", () => {
  it("keeps real time whatever is pressed or typed", () => {
    const table = new LiveTable();
    for (const keys of ["e", "=9999e", "m", "g", "1234", "u", "(500)", "."]) {
      table.paste(keys).wait(37).live.catchUp();
      // A transfer on the bus is never cut in two, and may take the clock a little ahead.
      assert.ok(Math.abs(table.parts.clock.nowUs / 1000 - table.nowMs) < 15, `after ${keys}`);
    }
  });

  it("tells its view which game is open", () => {
    const table = started();
    const session = new Session(table.live, guideFor(PROGRAM));
    assert.equal(session.advance().title, "Mastermind");
    table.type("g3e.e");
    assert.equal(session.advance().title, translate(NOUGHTS.title, "en"));
  });

  it("gives an action game each press and release at its own time, between frames too", () => {
    const table = actionTable();
    const moves = [
      [2, true, 1003],
      [1, true, 1010],
      [3, true, 1041],
      [2, false, 1077],
      [2, true, 1130],
      [1, false, 1555],
      [3, false, 1600],
    ];
    for (const [button, isDown, atMs] of moves) {
      table.wait(atMs - table.nowMs);
      if (isDown) table.hands.press(`key ${button}`, button - 1);
      else table.hands.lift(`key ${button}`);
    }
    const { edges } = table.settle();
    assert.equal(edges.length, moves.length);
    edges.forEach(([button, isDown, atMs], at) => {
      assert.deepEqual([button, isDown], moves[at].slice(0, 2));
      assert.ok(Math.abs(atMs - moves[at][2]) <= 2, `${moves[at]} came at ${atMs}`);
    });
  });

  it("counts every click of a mash, however brief, and holds up no other button for it", () => {
    const table = actionTable();
    for (let tap = 0; tap < 20; tap++) table.paste("e2").wait(70);
    const presses = table.settle().edges.filter(([, isDown]) => isDown);
    assert.equal(presses.length, 40);
    presses.forEach(([, , atMs], at) => {
      assert.ok(Math.abs(atMs - (1000 + 70 * (at >> 1))) <= 4, `press ${at} came at ${atMs}`);
    });
  });

  it("gives an action game the arrows as buttons and no chords, and pauses it with Escape", () => {
    const table = actionTable();
    for (const key of ["{ArrowLeft}", "{ArrowUp}", "{ArrowDown}", "{ArrowRight}", "<>?"])
      table.type(key);
    assert.deepEqual(
      table.edges.map(([button, isDown]) => (isDown ? button : -button)),
      [1, -1, 2, -2, 3, -3, 4, -4],
    );
    assert.equal(table.type("{Escape}").rows[0], ">Go on");
  });

  it("holds the game's own button for an arrow, whose repeats do nothing on the next screen", () => {
    const table = new LiveTable({ launch: { game: "fishing", skipsWelcome: true } });
    table.type("e").wait(2000).keyboard.press("ArrowLeft", "ArrowLeft");
    const held = () => table.parts.buttons.map(({ isPressed }) => Number(isPressed)).join("");
    table.wait(100).type("{ArrowRight}");
    assert.equal(held(), "00010");
    table.type("{Escape}").keyboard.press("ArrowLeft", "ArrowLeft");
    assert.equal(table.settle().rows[0], ">Go on");
    table.hands.lift("ArrowLeft");
    table.settle();
    assert.equal(held(), "00000");
  });

  it("ends as a script does, however keys are pasted and contacts bounce", () => {
    const keys = fc.array(fc.constantFrom(..."1234<>", "=0123e", "=5081e", "m33m", "2e"), {
      maxLength: 8,
    });
    fc.assert(
      fc.property(keys, fc.constantFrom(0, 15), (list, bounceMs) => {
        const [text, quirks] = [`e=1234e${list.join("")}`, { bounceMs }];
        const { rows } = virtualTable({ secret: "9347", quirks }).switchOn().play(text);
        assert.deepEqual(new LiveTable({ quirks }).type(text).rows, rows);
      }),
      { numRuns: 12 },
    );
  });

  it("takes a double Enter for a slip, and two deliberate ones for two, typed ahead or not", () => {
    for (const ahead of ["", "=9999"]) {
      const guesses = (gapMs) => started().paste(`${ahead}e`).wait(gapMs).type("e").rows[0];
      assert.match(guesses(120), /^01: /);
      assert.match(guesses(550), /^02: 0000/);
    }
  });

  it("takes an Enter that follows another key for deliberate", () => {
    assert.equal(new LiveTable().type("e=0000e").rows[0], "01: 0000 0A0B");
    assert.equal(started().type("=1234eme").rows[0], "End this game?");
  });

  it("shows a code as it is typed, and lets it be mended or dropped", () => {
    const table = started().type("=935{Backspace}{Enter}");
    assert.equal(table.keyboard.partial, "=93");
    assert.equal(table.type("47").rows[1], "Your guess: 9347");
    assert.deepEqual(
      [table.type("=12{Escape}3").rows[1], table.keyboard.partial],
      ["Your guess: 9357", ""],
    );
  });

  it("dials a code for a program that looks at its buttons every 20 ms, whenever it is typed", () => {
    const program = loadProgram({ sort: "exercise", dir: solution("functional") });
    for (let lateMs = 0; lateMs < 24; lateMs++) {
      const table = new LiveTable({ program }).wait(500 + lateMs).type("e=1234e");
      assert.equal(table.rows[0], "1234 #1 (0,2)", `typed ${lateMs} ms late`);
    }
  });

  it("submits nothing after a code that cannot be dialled, and says why for a moment", () => {
    const setup = { rules: { ...DEFAULT_RULES, digits: 6 } };
    const table = started({ launch: { setup } }).type("=0070e");
    assert.doesNotMatch(table.rows[0], /^01/);
    assert.equal(table.message, "This game has no digit 7.");
    assert.equal(table.wait(3100).message, "");
    assert.equal(table.type("m=1234e").rows[0], ">New game");
    assert.match(table.message, /no code to dial/);
  });

  it("goes up, down and back in a menu, and Escape changes nothing outside one", () => {
    const table = started().type("m{ArrowDown}{ArrowDown}{ArrowDown}{ArrowUp}");
    assert.equal(table.rows[0], ">Controls");
    assert.equal(table.type("e{Escape}").rows[0], ">Controls");
    assert.equal(table.type("{Escape}{Escape}").rows[1], "Your guess: 0000");
    assert.equal(table.type("g").rows[0], ">Mastermind");
  });

  it("lowers a digit with a long press, by its key or by holding it behind a code", () => {
    const table = started({ store: quickKeysStore() }).type("uiiop2");
    assert.equal(table.rows[1], "Your guess: 9999");
    table.paste("=8888").hands.press("key", 2);
    table.wait(450).hands.lift("key");
    assert.equal(table.settle().rows[1], "Your guess: 8878");
    assert.equal(table.type(`${MENU.rules}33p`).rows[0], ">Tries: 9");
  });

  it("has a latch that never sticks, acts or outlasts its use", () => {
    const table = started().type("=1234e=5678e");
    const { hands, live } = table;
    hands.isLatched = true;
    assert.equal(table.wait(70_000).type("2").rows[0], "01: 1234 0A2B");
    assert.ok(hands.isLatched);
    hands.isLatched = false;
    assert.equal(table.wait(100).rows[1], "Your guess: 0000");
    hands.isLatched = true;
    hands.tap(ENTER);
    assert.deepEqual([table.type("3").rows[0], hands.isLatched], [">Give up", false]);
    hands.isLatched = true;
    live.setPower(false);
    assert.ok(!hands.isLatched);
  });

  it("is fitted with the display and the LEDs that the menu chooses, at the next start too", () => {
    const store = new Flash();
    const table = started({ store }).type(`=9436e${MENU.display}`);
    assert.match(table.rows[3], /ENTER:yes/);
    table.type(".e3e.em");
    for (const played of [table, started({ store, secret: "" })]) {
      const { lcd, leds } = takeSnapshot(played.live.face);
      assert.equal(lcd[3], "Your guess: 0000".padEnd(20));
      assert.deepEqual(leds, ["red", "blue", "blue", "off"]);
    }
  });

  it("taps the buttons that a screen names for the arrows, and browses where it names none", () => {
    const keys = [];
    const screen = { draw() {}, press: (key) => keys.push(key), arrows: { left: 1, down: 3 } };
    const table = probeTable(() => screen).type("{ArrowLeft}{ArrowDown}{ArrowUp}{ArrowLeft}");
    screen.arrows = undefined;
    table.type("{ArrowLeft}{ArrowDown}");
    assert.deepEqual(keys, [1, 3, 1, "older", "newer"]);
  });

  it("moves the cursor of noughts with the arrows, while the board thinks too", () => {
    function movesAfter(keys) {
      const store = new Flash();
      const size = { width: 7, height: 7, count: 4, opponent: "perfect" };
      changeSaved(store, NOUGHTS, (saved) => ({ ...saved, setup: { ...saved.setup, ...size } }));
      const launch = { game: "noughts", skipsWelcome: true, seed: 1 };
      new LiveTable({ store, launch }).type(`2${keys}`).wait(1500).live.leave();
      return loadSaved(store, NOUGHTS).game.moves;
    }
    const moves = movesAfter("{ArrowLeft}{ArrowUp}e{ArrowDown}{ArrowDown}{ArrowRight}e");
    assert.equal(moves[0], 2 * 7 + 2);
    assert.equal(moves[2], moves[1] + 2 * 7 + 1);
  });
});

describe("a player who leaves", () => {
  const savedMatch = ({ parts }) => loadSaved(parts.flash, MASTERMIND).match;

  it("has what was typed ahead saved", () => {
    const table = new LiveTable().paste("e=1234e");
    table.live.leave();
    assert.equal(savedMatch(table).round.history.length, 1);
  });

  it("has a duel's clock saved as it stands", () => {
    const table = started().type(`${MENU.duel}333e=1234e.e.=5678e.e.e`);
    table.live.leave();
    const [beforeMs] = savedMatch(table).thinkingMs;
    table.wait(1200).live.leave();
    const addedMs = savedMatch(table).thinkingMs[0] - beforeMs;
    assert.ok(Math.abs(addedMs - 1200) < 60, `${addedMs} ms were added`);
    assert.equal(savedMatch(table).clock?.isRunning ?? false, false);
  });

  it("finds a round paused, and no button down", () => {
    const table = actionTable();
    table.hands.press("finger", 3);
    table.wait(100).live.leave();
    table.live.leave();
    assert.equal(table.wait(100).rows[0], ">Go on");
    assert.deepEqual(table.edges.at(-1).slice(0, 2), [4, false]);
  });
});

describe("rules or a secret from the host, with a game under way", () => {
  const twelveTries = { rules: { ...DEFAULT_RULES, tries: 12 } };
  let saved;
  before(() => {
    saved = started().type("=1234e").parts.flash.bytes;
  });

  function startWith(setup) {
    const store = new Flash();
    store.bytes.set(saved);
    const table = started({ store, launch: { setup } });
    return Object.assign(table, { saved: () => loadSaved(store, MASTERMIND) });
  }

  it("ask first, and ENTER keeps the game, with the rules for the next", () => {
    const table = startWith(twelveTries);
    assert.deepEqual(table.rows, ["End saved game?", ">No (3 for Yes)"]);
    assert.equal(table.type("e=9347e").rows[0], "02: 9347 4A0B");
    assert.equal(table.type(".e=1234e").saved().match.round.rules.tries, 12);
  });

  it("start their game at a yes, and the old one counts as lost", () => {
    const { match, statistics } = startWith(twelveTries).type(YES).saved();
    assert.deepEqual([match.round.rules.tries, statistics[4].played], [12, 1]);
    assert.equal(startWith({ secret: "0123" }).type(`${YES}=0123e`).rows[0], "01: 0123 4A0B");
  });

  it("go on with a game that they could have started", () => {
    for (const setup of [{ secret: "9347" }, { rules: DEFAULT_RULES }])
      assert.equal(startWith(setup).rows[0], "01: 1234 0A2B");
  });

  it("ask no more once the menu has started another game", () => {
    const store = new Flash();
    store.bytes.set(saved);
    const table = new LiveTable({ store, secret: "0123" }).type(`${MENU.newGame}${YES}`);
    assert.equal(table.type(`${MENU.rules}3em`).rows[1], "Your guess: 0000");
  });

  it("leave a real image's game alone, unless the answer was yes", () => {
    const [store, launch] = [new Flash(), { setup: twelveTries }];
    store.bytes.set(saved);
    assert.ok(wouldEndGame(store, launch));
    saveLaunch(store, launch);
    assert.equal(loadSaved(store, MASTERMIND).match.round.history.length, 1);
    saveLaunch(store, endingSavedGame(launch));
    assert.equal(loadSaved(store, MASTERMIND).match, undefined);
  });
});

describe("two windows on the same saves", () => {
  const kinds = {
    "a key-value store"() {
      const common = new Flash();
      return {
        saved: () => loadSaved(common, MASTERMIND),
        open(store = shareStore(common)) {
          return started({ store, share: () => store });
        },
      };
    },
    "a state folder"(dir = scratchDir()) {
      return {
        saved: () => savedIn(dir, MASTERMIND),
        open: () => started({ share: ({ flash }) => new StateFile(flash, dir) }),
      };
    },
  };

  for (const [name, make] of Object.entries(kinds)) {
    it(`in ${name}, the one that is behind restarts, says so, and goes on from the other's win`, () => {
      const { open, saved } = make();
      const [winner, other] = [open(), open()];
      winner.type("=9347e");
      assert.match(other.wait(300).message, /Another window has saved/);
      assert.equal(other.type("=1234e").message, "");
      assert.deepEqual([saved().statistics[4].won, saved().match.round.history.length], [1, 1]);
    });

    it(`in ${name}, a move that is made before it has noticed overwrites nothing`, () => {
      const { open, saved } = make();
      const [winner, other] = [open(), open().paste("=1234e")];
      winner.type("=9347e");
      other.live.leave();
      assert.match(other.rows[0], /^01: 1234|Cannot save/);
      assert.deepEqual(
        [saved().statistics[4].won, saved().match.round.history[0].guess],
        [1, "9347"],
      );
    });
  }

  it("a lock that a dead process has left stops no save", () => {
    const dir = scratchDir();
    const lock = join(dir, "flash.bin.lock");
    mkdirSync(lock);
    utimesSync(lock, 1, 1);
    started({ share: ({ flash }) => new StateFile(flash, dir) }).type("=1234e");
    assert.equal(savedIn(dir, MASTERMIND).match.round.history.length, 1);
  });
});

describe("the saves of a real image", () => {
  const rules = { digits: 6, repeat: true, tries: 5, length: 4 };
  const launch = { language: "sk", game: "mastermind", setup: { rules, secret: "1122" } };

  /** The virtual board stands in for the image: like it, it is told nothing. */
  function boot(dir) {
    const parts = { lcdSize: "20x4", ledPolarity: "anode" };
    const share = ({ flash }) => new ImageSaves(flash, dir, launch, parts);
    return started({ launch: {}, share });
  }

  it("keep the game, and none of the run's options", () => {
    const dir = scratchDir();
    const table = boot(dir).type("=1234e");
    assert.deepEqual([table.rows[0], table.rows[3]], ["01: 1234 1A1B", "Tvoj tip: 0000"]);
    assert.deepEqual(savedIn(dir, SAVED_CHOICES), SAVED_CHOICES.fresh);
    const { settings, match } = savedIn(dir, MASTERMIND);
    assert.deepEqual([settings.rules, match.round.history.length], [DEFAULT_RULES, 1]);
  });

  it("keep what the player changes in the menu", () => {
    const dir = scratchDir();
    boot(dir).type(`${MENU.language}m${MENU.keepGuess}`);
    assert.deepEqual(savedIn(dir, SAVED_CHOICES), { ...SAVED_CHOICES.fresh, language: "cs" });
    const { settings } = savedIn(dir, MASTERMIND);
    assert.deepEqual([settings.keepGuess, settings.rules], [true, DEFAULT_RULES]);
  });
});

import assert from "node:assert/strict";
import { ActionScreen } from "../../mcu-app/console/action.js";
import { Stage } from "../../mcu-app/console/arcade/stage.js";
import { card, thinking } from "../../mcu-app/console/index.js";
import { GREEN, lit, RED } from "../../mcu-app/console/lights.js";
import { paintRow, sprite, spriteOf } from "../../mcu-app/console/sprite.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { loadSaved } from "../../sim/saved.js";
import { takePicture } from "../../sim/snapshot.js";
import { MENU, virtualTable } from "../support/table.js";

/** Counts presses of button 2. */
const TALLY = {
  number: 200,
  name: "tally",
  title: "Tally",
  help: "Press button 2 as often as you like",
  fresh: 0,
  write: (count, out) => out.number(count),
  read: (input) => input.number(),
  isUnderWay: (count) => count > 0,
  best: (count) => `Best: ${count}`,
  open: (shell) => ({
    draw(frame) {
      frame.top = `Count ${shell.state}`;
    },
    press(key) {
      if (key === 2) shell.save(shell.state + 1);
    },
  }),
  restart(shell) {
    shell.save(0);
    return this.open(shell);
  },
};
const TO_TALLY = "g 3e e";

function lay(game, chip) {
  return virtualTable({ secret: "9347", chip: { games: [MASTERMIND, game], ...chip } });
}

function showing(screen, chip) {
  const launch = { game: TALLY.name, skipsWelcome: true };
  return lay({ ...TALLY, open: screen }, { launch, ...chip }).switchOn();
}

describe("the console", () => {
  it("draws an action's release at once, unless a step is about to draw it", () => {
    const framesAtRelease = (heldMs) => {
      const drawn = [];
      const action = {
        stepMs: 1000,
        steps: 0,
        step: () => action.steps++,
        button: (_, isDown) => Object.assign(action, { isDown }),
        draw: () => drawn.push(`${action.steps}${action.isDown ? " down" : " up"}`),
      };
      const screen = new ActionScreen(action, assert.fail);
      const table = showing(() => screen);
      while (action.steps === 0) table.wait(1);
      table.wait(500).hold(2, heldMs);
      drawn.length = 0;
      table.release(2, 600 - heldMs);
      return drawn;
    };
    assert.deepEqual(framesAtRelease(100), ["1 up", "2 up"]);
    assert.deepEqual(framesAtRelease(480), ["2 up"]);
  });

  it("keeps each game's state, and resumes the last one after a power cut", () => {
    const table = lay(TALLY).start().play(`=1234e ${TO_TALLY} 22`).expect("Count 2").switchOn();
    table.expect("Welcome to Tally").play("..").expect("Your saved game", "is waiting.");
    table
      .play("e")
      .expect("Count 2")
      .play("g e")
      .expect(">Go on")
      .play("e")
      .expect("01: 1234 0A2B");
    table.start().expect("01: 1234 0A2B").play(TO_TALLY).expect("Count 2");
  });

  it("gives a game one menu, the same from the chord and from the games list", () => {
    const table = lay(TALLY).start().play("g 3e").expect(">Play").play("e 2");
    const labels = (keys) => [keys, ..."33333"].map((key) => table.play(key).rows[0].slice(1));
    const menu = ["Go on", "New game", "How to play", "Best: 1", "Settings", "More games"];
    assert.deepEqual([labels("m"), labels("e 3e")], [menu, menu]);
    table.play("2e").expect(">Language: EN").play("1 22e").expect(">Press button 2");
    table.play("3").expect(">as often as you");
    table.play("1 2e").expect("End this game?").play("3e").expect("Count 0");
  });

  it("says what the games list is", () => {
    lay(TALLY)
      .start()
      .play("g")
      .expect(">Mastermind", "Games: 1 of 2")
      .play("3")
      .expect(">Tally", "Games: 2 of 2");
  });

  it("tells a game the display's size", () => {
    const open = (shell) => card(JSON.stringify(Object.values(shell.display)), "");
    const chip = { games: [{ ...TALLY, open }], launch: { skipsWelcome: true } };
    virtualTable({ chip }).switchOn().expect("[16,2]");
    virtualTable({ chip, wiring: { lcd: "20x4" } })
      .switchOn()
      .expect("[20,4]");
  });

  it("gives keys to a screen of keys, whatever other methods it has", () => {
    const open = (shell) => ({ ...TALLY.open(shell), button: assert.fail, think: assert.fail });
    showing(open).play("22").expect("Count 2");
  });

  it("goes back to a half-dialled guess after a look at another game's page", () => {
    lay(TALLY).start().play("22 g 3e 1 2e e").expect(undefined, "Your guess: 0200");
  });

  it("keeps a host's secret and rules while another game is played", () => {
    const setup = { secret: "0123", rules: { digits: 6, repeat: false, tries: 10, length: 4 } };
    const table = virtualTable({ chip: { games: [MASTERMIND, TALLY], launch: { setup } } });
    table.start().play(`${TO_TALLY} 2 g e e =0123e`).expect("01: 0123 4A0B");
    table.play(`${TO_TALLY} g e e 2222222`).expect(undefined, "Your guess: 0100");
  });

  it("opens a named game with no welcome, where it left off", () => {
    const { flash } = lay(TALLY).start().play(`${TO_TALLY} 222 g e e`).wait(200).parts;
    const chip = { games: [MASTERMIND, TALLY], launch: { game: "tally", skipsWelcome: true } };
    virtualTable({ flash: flash.bytes, chip }).switchOn().expect("Count 3");
  });

  it("forgets every game at a reset", () => {
    const table = lay(TALLY)
      .start()
      .play(`2e ${TO_TALLY} 2 g 2e 2e 3e`)
      .expect("Welcome to", "MasterMind");
    assert.deepEqual(
      [table.wait(200).saved, loadSaved(table.parts.flash, TALLY)],
      [MASTERMIND.fresh, 0],
    );
  });

  it("shows every open screen in a language that is chosen later", () => {
    for (const [keys, top, bottom] of [
      ["=9347e", undefined, "Výborne!"],
      ["?", "5040 možností", "Tvoj tip: 0000"],
      ["? ?", "Skús 0123", "ENTER: prevziať"],
      [MENU.boardGuesses, "Mysli si kód"],
      [`${MENU.duel} e`, "Schovaj kód,", "Tvoj kód: 0000"],
    ])
      lay(TALLY).start().play(`${keys} ${MENU.language} m`).expect(top, bottom);
  });

  it("repeats that it cannot save at each failure, and lets a player who is dialling read it", () => {
    const table = lay(TALLY).start();
    table.parts.flash.fault = "forgets";
    for (const entry of ["01", "02"]) {
      table.play("e (1800)");
      for (let tap = 0; tap < 20; tap++) table.play("2").expect("Cannot save!");
      table.play("...").expect(`${entry}: 0000 0A0B`);
    }
  });

  it("names an LED's pin that the chip refuses, and plays on", () => {
    const errors = [];
    const chip = { onError: (error) => errors.push(error) };
    const table = virtualTable({ wiring: { red: [34, 9, 12, 15] }, chip }).switchOn();
    table.expectPages(0, 1000, ["Bad LED pin:", errors[0].message]).play("e").expect("Welcome to");
    table.play("e 2").expect(undefined, "Your guess: 0100");
  });

  it("names a button's pin that the chip refuses, and goes on showing that", () => {
    const table = virtualTable({ chip: { onError() {} } });
    table.parts.wiring.buttons = [18, 19, 20, 21, 60];
    assert.ok(
      table
        .switchOn()
        .wait(400_000)
        .watch(3000, () => table.rows[0])
        .includes("Bad button pin:"),
    );
  });
});

describe("a record that is lost", () => {
  const STRICTER = { ...TALLY, read: () => assert.fail("impossible") };
  const withTally = () => lay(TALLY).start().play(`2e ${TO_TALLY} 2 g e e`).wait(200).parts.flash;

  it("is named once its game needs it, until the player has seen that", () => {
    const flash = withTally().bytes;
    const table = virtualTable({ flash, chip: { games: [MASTERMIND, STRICTER] } });
    const lookAtTally = () => table.start().play("g 3e").wait(100);
    lookAtTally().expectPages(0, 2500, ["Lost the save of", "Tally"]);
    lookAtTally().expect("Lost the save of", "ENTER: go on").play("e").expect(">Play").wait(200);
    lookAtTally().expect(">Play");
  });
});

describe("work that never ends", () => {
  function* endless() {
    for (;;) yield;
  }

  it("lets time pass on a virtual board, and both menu chords leave it", () => {
    const table = showing(() => thinking(endless(), assert.fail)).expect("Thinking...");
    table.play(". m").expect(">Go on").play("m").expect("Thinking...");
    table.play("22 g").expect(">Mastermind").play("e e").expect(undefined, "Your guess: 0000");
  });

  it("does not hold a screen up if it is done in the background", () => {
    showing((shell) => ({ ...TALLY.open(shell), prepare: () => true }))
      .play("2 .")
      .expect("Count 1");
  });
});

describe("an exception in a game", () => {
  const fail = () => {
    throw new RangeError("out of luck");
  };
  const withScreen = (members) => ({ open: (shell) => ({ ...TALLY.open(shell), ...members }) });

  for (const [where, fault, message = "out of luck"] of [
    ["opening", { open: fail }],
    ["drawing", withScreen({ draw: fail })],
    ["a text", withScreen({ draw: (frame) => Object.assign(frame, { top: fail }) })],
    ["a key", withScreen({ press: fail })],
    ["a button", withScreen({ kind: "action", dueInMs: 20, button: fail })],
    ["passing time", withScreen({ advance: fail })],
    ["thinking", withScreen({ kind: "busy", think: fail })],
    ["preparing", withScreen({ prepare: fail })],
    [
      "a save that is too large",
      { write: (_, out) => [...Array(246)].map(() => out.number(0)) },
      "a save is over",
    ],
  ]) {
    it(`in ${where} shows a card and leads to the list, at every start, with other saves whole`, () => {
      const errors = [];
      const table = lay({ ...TALLY, ...fault }, { onError: (error) => errors.push(error) });
      table
        .start()
        .play(`=1234e ${TO_TALLY} 2`)
        .expectPages(0, 1700, ["The game failed:", message]);
      table.play("e").expect(">Mastermind").play("e e").expect("01: 1234 0A2B");
      table.play(`${TO_TALLY} 2`).switchOn();
      assert.match(table.rows[0], /^Welcome to/);
      table.play("g e e").expect("01: 1234 0A2B");
      assert.equal(errors.length, 2);
    });
  }
});

describe("an action", () => {
  it("shows green as magenta on a board with no green wired", () => {
    const draw = (frame) => Object.assign(frame, { leds: lit(0, GREEN) | lit(1, RED | GREEN) });
    const games = [{ ...TALLY, open: () => new ActionScreen({ draw, stepMs: 50, step() {} }) }];
    const chip = { games, launch: { skipsWelcome: true } };
    assert.equal(virtualTable({ chip }).switchOn().leds, "gy..");
    assert.equal(virtualTable({ chip, wiring: { green: [] } }).switchOn().leds, "mr..");
  });

  function record(stepMs = 50) {
    const log = { steps: 0, buttons: [], stepMs, isOver: false, draw() {} };
    log.step = () => log.steps++;
    log.button = (button, isDown, atMs) => log.buttons.push([button, isDown, atMs]);
    const table = showing((shell) => {
      log.shell = shell;
      return new ActionScreen(log, () => shell.show(TALLY.open(shell)));
    });
    return { log, table };
  }

  it("gets button 1 at once, and every press and release with the time of its edge", () => {
    const { log, table } = record();
    table.play("+1(10)");
    assert.equal(log.buttons.length, 1);
    table.play("(113)+2(40)-1(500)-2(77)+e(50)-e(50)");
    const startMs = log.buttons[0][2];
    const expected = [
      [1, true, 0],
      [2, true, 123],
      [1, false, 163],
      [2, false, 663],
      [5, true, 740],
      [5, false, 790],
    ];
    assert.deepEqual(
      log.buttons.map(([button, isDown, atMs]) => [button, isDown, atMs - startMs]),
      expected,
    );
  });

  it("steps at its own pace, and stands still with its buttons let go while it is paused", () => {
    const { log, table } = record(30);
    const before = log.steps;
    table.play("(3000)");
    assert.equal(log.steps - before, 100);
    table.play("+3(50) m").expect(">Go on");
    const paused = log.steps;
    table.play("-3 .....");
    assert.equal(log.steps, paused);
    table.play("m .");
    assert.ok(log.steps - paused >= 33 && log.steps - paused <= 40);
    assert.deepEqual(
      log.buttons.map(([button, isDown]) => (isDown ? button : -button)),
      [3, 1, -1, -3],
    );
  });

  it("takes ENTERs however quick, but not a slip on the one that has closed its menu", () => {
    const { log, table } = record();
    const twice = "+e(60)-e(60)+e(60)-e(500)";
    table.play("m .");
    log.buttons.length = 0;
    table.play(twice);
    assert.deepEqual(log.buttons, []);
    table.play(twice);
    assert.deepEqual(
      log.buttons.map(([, isDown]) => isDown),
      [true, false, true, false],
    );
  });

  it("counts down again when the board wakes", () => {
    let steps = 0;
    const action = { stepMs: 100, step: () => steps++, button() {}, draw() {} };
    const table = showing(() => new Stage(action, assert.fail)).play("(301000)");
    const before = steps;
    table.play("2").expect("       [3]");
    assert.equal(steps, before);
    table.play("..");
    assert.ok(steps > before);
  });

  it("is never hidden by a notice, which waits for its end", () => {
    const { log, table } = record();
    log.draw = (frame) => frame.drawText(0, 0, "field");
    table.play("+3(62000)").expect("field");
    log.isOver = true;
    table.play("..").expect("3 is stuck:");
  });

  it("holds saves back until it is over, and no button held at its end becomes a key", () => {
    const { log, table } = record();
    log.shell.save(7);
    const writes = table.parts.flash.writeCount;
    assert.equal(table.play("+2 +1 ...").parts.flash.writeCount, writes);
    log.isOver = true;
    table.play("(100) -1 -2 (200)").expect("Count 7");
    assert.equal(loadSaved(table.parts.flash, TALLY), 7);
  });
});

describe("sprites", () => {
  const ARROW = sprite(">", "#.... ##... ###.. ####. ###.. ##... #.... .....");
  const dotsAt = ({ parts }, cell) => {
    const { codes, glyphs } = takePicture(parts);
    return glyphs
      .slice(8 * (codes[cell] % 8))
      .slice(0, 8)
      .map((row) => row & 0x1f);
  };

  it("reach the LCD dot for dot beside accents and numbers, and read as their letters", () => {
    const table = showing(() => ({
      draw(frame) {
        frame.drawSprite(frame.drawText(0, 0, "Čas"), 0, ARROW);
        frame.drawSprite(16, 0, ARROW);
        frame.drawNumber(13, 1, 42, 3);
      },
    }));
    assert.deepEqual(table.rows, ["Čas>", "              42"]);
    assert.deepEqual(dotsAt(table, 3), [16, 24, 28, 30, 28, 24, 16, 0]);
  });

  it("show their letters beyond the eighth, and may be repainted in place", () => {
    const many = [..."abcdefghi"].map((letter, at) => spriteOf(letter, [at + 1]));
    const table = showing(() => ({
      draw: (frame) => many.map((one, column) => frame.drawSprite(column, 0, one)),
      press: () => paintRow(many[0], 7, 0b10101),
    })).expect("abcdefghi");
    assert.equal(takePicture(table.parts).codes[8], "i".charCodeAt(0));
    assert.deepEqual(dotsAt(table.play("2").expect("abcdefghi"), 0), [1, 0, 0, 0, 0, 0, 0, 21]);
  });

  it("take glyphs from accents, which stay bare until the sprites have gone", () => {
    const many = [..."abcdefgh"].map((letter, at) => spriteOf(letter, [at + 1]));
    const counts = [5, 8, 5, 0];
    const table = showing(() => ({
      draw(frame) {
        frame.drawText(10, 0, "čš");
        for (let at = 0; at < counts[0]; at++) frame.drawSprite(at, 0, many[at]);
        frame.bottom = counts[0] > 0 ? "áno" : "áno!";
      },
      press: () => counts.shift(),
    })).expect("abcde     čš", "áno");
    table.play("2").expect("abcdefgh  cs", "ano");
    assert.deepEqual(
      many.map((_, cell) => dotsAt(table, cell)[0]),
      [1, 2, 3, 4, 5, 6, 7, 8],
    );
    table.play("2").expect("abcde     cs", "ano");
    table.play("2").expect("          čš", "áno!");
  });

  it("are refused with the reason if they are badly drawn", () => {
    assert.throws(() => sprite("x", "###"), /has 3 dots, not 5 by 8/);
    assert.throws(() => spriteOf("č"), /not a letter/);
  });
});

import assert from "node:assert/strict";
import { slotWith } from "../../support/stores.js";
import { MENU, virtualTable, YES } from "../../support/table.js";

function start(options) {
  return virtualTable({ secret: "0123", ...options }).start();
}

function readStatistics(table) {
  const lines = [
    table.play(MENU.statistics).rows[0],
    ...[1, 2, 3, 4].map(() => table.play("3").rows[0]),
  ];
  table.play("m");
  return lines.join("").replaceAll(">", " ").trim();
}

describe("the base game's corners", () => {
  it("a digit wraps from 9 to 0", () => {
    start()
      .play("4".repeat(9))
      .expect(undefined, "Your guess: 0009")
      .play("4")
      .expect(undefined, "Your guess: 0000");
  });

  it("a win on the tenth try is a win, and a win at once is 1 guess", () => {
    start()
      .play("eeeeeeeee =0123e")
      .expectPages(1, 2800, ["Well done!", "You win in", "10 guesses!"]);
    start().play("=0123e").expectPages(1, 2800, ["Well done!", "You win in", "1 guess!"]);
  });

  it("the secret of a lost game comes round again", () => {
    const table = start({ rules: { tries: 1 } })
      .play("e")
      .wait(20_000);
    assert.ok(table.watch(7000, () => table.rows[1]).includes("0123."));
  });

  it("button 1 may be held for a long look at the history", () => {
    start()
      .play("2e 3e")
      .hold(1, 45_000)
      .hold(2)
      .release(2)
      .release(1)
      .expect("01: 0100 2A0B", "Your guess: 0000");
  });
});

describe("the menu", () => {
  it("is named on the welcome screen and in a new game", () => {
    const table = virtualTable().switchOn();
    assert.match(
      table.watch(9000, () => table.rows.join(" ")).join(" "),
      /Menu: hold 1, press ENTER/,
    );
    assert.ok(
      table
        .play("e")
        .watch(10_000, () => table.rows[0])
        .includes("Menu: 1 + ENTER"),
    );
  });

  it("closes with its chord or with button 1, and the guess is as it was", () => {
    start()
      .play("2e 33 m 33 m")
      .expect("01: 0100 2A0B", "Your guess: 0020")
      .play("m1")
      .expect("01: 0100 2A0B", "Your guess: 0020", "rr..");
  });

  it("asks before a new game ends one, and counts that as lost", () => {
    const table = start().play(`2e ${MENU.newGame}`).expect("End this game?");
    table
      .play("1 1")
      .expect("01: 0100 2A0B")
      .play(`${MENU.newGame} ${YES}`)
      .expect("I am thinking of");
    assert.equal(readStatistics(table), "Played: 1 Won: 0 Streak: 0 Best: - Mean: 0.0");
  });

  it("shows the secret to a player who gives up", () => {
    start()
      .play(`2e ${MENU.giveUp} ${YES}`)
      .expectPages(1, 2800, ["You lose!", "My secret", "combination was", "0123."]);
  });

  it("gives new rules to an untouched game at once, and to one under way not at all", () => {
    start({ secret: undefined })
      .play(`${MENU.rules} e`)
      .expect(">Digits: 0-5")
      .play("m 2222222")
      .expect(undefined, "Your guess: 0100");
    const table = start()
      .play(`e ${MENU.rules} e 3e 3ee m 2222222`)
      .expect("01: 0000 1A0B", "Your guess: 0700");
    assert.deepEqual(table.saved.settings.rules, { digits: 6, repeat: true, tries: 12, length: 4 });
  });

  it("leaves a secret that somebody chose, through a power cut too", () => {
    start({ secret: "9347" }).start().play(`${MENU.rules} e 3e m =9347e`).expect("01: 9347 4A0B");
  });

  it("is the same from the games list, where it opens on the way into the game", () => {
    const labels = (table) => Object.keys(MENU).map(() => table.play("3").rows[0]);
    const fromChord = labels(start().play("m 2"));
    assert.deepEqual(fromChord.slice(-6), [
      ">Reset",
      ">Quick keys: no",
      ">How to play",
      ">Best: -",
      ">Go on",
      ">More games",
    ]);
    assert.deepEqual(labels(start().play("g e").expect(">Go on").play("3")), fromChord);
  });

  it("keeps the last guess only when asked to", () => {
    start().play(`${MENU.keepGuess} m 23e`).expect("01: 0110 2A0B", "Your guess: 0110");
  });

  it("counts wins, streaks and the mean, and keeps hinted games out of the best", () => {
    const table = start().play("e e =0123e . e e");
    table.play(`? 2 =${table.saved.match.round.secret}e`);
    assert.equal(readStatistics(table), "Played: 2 Won: 2 Streak: 2 Best: 3 Mean: 2.5");
  });

  for (const [entry, setting, value] of [
    ["display", "lcdSize", "20x4"],
    ["leds", "ledPolarity", "anode"],
  ]) {
    it(`takes back a change of the ${entry} after five seconds, and saves it only once confirmed`, () => {
      const table = start().play("2e");
      table.play(MENU[entry]).wait(4500);
      assert.equal(table.choices[setting], undefined);
      table.wait(600).play("m").expect("01: 0100 2A0B", "Your guess: 0000", "rr..");
      assert.equal(table.play(`${MENU[entry]} . e`).choices[setting], value);
    });
  }

  it("does not take a double press for the confirmation", () => {
    assert.equal(start().play(`${MENU.leds} e`).wait(6000).choices.ledPolarity, undefined);
  });

  it("changes the language at once, and keeps it", () => {
    start()
      .play(MENU.language)
      .expect(">Jazyk: SK")
      .play("e")
      .expect(">Jazyk: CS")
      .switchOn()
      .expect("Vítej ve hře");
  });

  it("forgets everything on a confirmed reset", () => {
    const table = start()
      .play(`=0123e . e ${MENU.keepGuess} m ${MENU.reset} ${YES}`)
      .expect("Welcome to");
    assert.deepEqual(table.saved, virtualTable().saved);
  });
});

describe("a record from a newer version", () => {
  function startOnNewerRecord() {
    const table = virtualTable();
    table.parts.flash.write(0, slotWith(3, 1, []));
    return table.start().expect("A newer version", ">No (3 for Yes)");
  }

  it("is left alone if the player says no", () => {
    const table = startOnNewerRecord();
    const before = table.parts.flash.bytes.slice();
    assert.match(table.play(`1 2e ${MENU.keepGuess} m`).rows[0], /^01: 0100/);
    assert.deepEqual(table.wait(500).parts.flash.bytes, before);
  });

  it("is asked about even if the first press is the menu's chord, brief or held", () => {
    for (const chord of "mg") startOnNewerRecord().switchOn().play(chord).expect("A newer version");
  });

  it("is replaced if the player says yes", () => {
    assert.match(startOnNewerRecord().play(`${YES} 2e`).start().rows[0], /^01: 0100/);
  });
});

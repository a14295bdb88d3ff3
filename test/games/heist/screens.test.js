import assert from "node:assert/strict";
import { cellsOf } from "../../../mcu-app/console/display/cells.js";
import { translate } from "../../../mcu-app/console/text.js";
import { HALL_PLANS } from "../../../mcu-app/games/heist/rules/castle.js";
import { KEY } from "../../../mcu-app/games/heist/rules/hall.js";
import { paginate } from "../../../mcu-app/games/heist/screens/talk.js";
import * as TABLES from "../../../mcu-app/games/heist/story/lines.js";
import { FLOOR_NAMES, RANKS, WORDS } from "../../../mcu-app/games/heist/texts.js";
import { HEIST } from "../../../mcu-app/games/index.js";
import { GAMES } from "../../../mcu-app/main.js";
import { playRound } from "../../../sim/arcade/round.js";
import { loadSaved } from "../../../sim/saved.js";
import Burglar, { readHall } from "../../../tools/dev/players/heist.js";
import ReflexPlayer from "../../../tools/dev/players/reflex.js";
import { AT_SAFE, checkpointOf, layHeist } from "../../scenarios/heist.js";
import { virtualTable, YES } from "../../support/table.js";

const lay = (checkpoint, options) => layHeist(virtualTable, checkpoint, options);

function waitFor(table, pattern) {
  for (let waits = 0; !pattern.test(table.rows.join("|")); waits++) {
    assert.ok(waits < 600, `${pattern} has not come: ${table.rows}`);
    table.wait(100);
  }
  return table;
}

describe("the heist's words", () => {
  it("fit beside a face in every language, with no word broken and a glyph for each accent", () => {
    for (const words of Object.values(TABLES).flatMap((table) =>
      table.flatMap(({ text }) => text.words),
    ))
      for (const [columns, rows] of [
        [16, 2],
        [20, 3],
      ]) {
        const pages = paginate(words, columns, rows);
        assert.equal(pages.flat().join(" "), words.replaceAll("\f", " "));
        for (const page of pages.map((lines) => lines.join(""))) {
          const accents = cellsOf(page).filter((cell) => typeof cell !== "number");
          assert.equal(accents.length, page.replace(/[ -~]/g, "").length, page);
          assert.ok(new Set(accents).size <= 4, page);
        }
      }
  });

  it("have each line that a hall's plan names", () => {
    const ids = HALL_PLANS.flatMap(({ tip, portrait, reply }) => [tip, portrait, reply]);
    assert.deepEqual(ids.filter(Boolean).sort(), TABLES.TIPS.map(({ id }) => id).sort());
  });

  it("keep names to one row, and accents out of the halls", () => {
    for (const language of ["en", "sk", "cs"]) {
      for (const name of [...FLOOR_NAMES, ...RANKS.map(({ name }) => name)])
        assert.ok(translate(name, language).length <= 16, name);
      for (const word of [WORDS.search, WORDS.pull, WORDS.goIn, WORDS.floor, WORDS.clues])
        assert.match(translate(word, language), /^[ -~]+$/);
    }
  });
});

describe("a cutscene of the heist", () => {
  const ARRIVING = { scenes: ["arrival"], coins: 0 };

  it("ends at the same checkpoint whether it is skipped, its events are won, or they are lost", () => {
    const skipped = lay(ARRIVING).play("1");
    const lost = waitFor(waitFor(lay(ARRIVING), /Or use the/), /Hall 1/);
    const won = lay(ARRIVING);
    assert.ok(new Burglar().play(won.board, (view) => view.text(0).includes("Like a cat"), 60_000));
    assert.equal(checkpointOf(skipped).coins, 50);
    assert.deepEqual(checkpointOf(lost), checkpointOf(skipped));
    assert.deepEqual(checkpointOf(waitFor(won, /Hall 1/)), checkpointOf(skipped));
  });

  it("waits for the one before it, and starts again after a power cut", () => {
    const table = lay(
      { hall: 4, roomTries: 1, found: 3, scenes: ["won", "dumpling"] },
      { chip: { games: GAMES.filter(({ name }) => name !== "fishing") } },
    );
    table.expect("Clue 2 and $100!", "5698 0A2B  ENTER", "bb..");
    table.play("e").wait(600).expect("Br Nine kilos of");
    table.wait(3000).start().play("e").wait(600).expect("Br Nine kilos of");
    table.play("1").expect("The ballroom", "Hall 1/2  $100");
  });
});

describe("a hall of the heist on the board", () => {
  const GUARDED = { hall: 3 };

  function getSeen() {
    const table = lay(GUARDED).wait(1000);
    while (!table.rows[0].includes("!")) table.play("3");
    return table.expect(undefined, undefined, "rrrr");
  }

  const atTheChase = () => waitFor(getSeen(), /To escape/);

  it("explains a chase, and waits for the player", () => {
    const table = atTheChase().wait(100).expect("To escape, press", "each lit button");
    table.wait(3000).expectPages(0, 2000, ["Escape costs $5", "+ 2 misses: $20"]);
    table.wait(20_000).play("e").wait(300).expect("Ready         ++");
  });

  it("fines a player who is caught, and sends them back to the way in", () => {
    const table = atTheChase();
    const { coins } = checkpointOf(table);
    waitFor(table.play("e"), /Gr .*\|d\./);
    assert.deepEqual([checkpointOf(table).coins, checkpointOf(table).place], [coins - 20, 0]);
    assert.match(table.start().play("e").wait(1500).rows[1], /^@/);
    assert.equal(checkpointOf(table).coins, coins - 20);
  });

  it("lets a player with quick fingers get away, for less", () => {
    const table = atTheChase();
    const { coins } = checkpointOf(table);
    assert.ok(new Burglar().play(table.board, (view) => readHall(view) !== undefined, 30_000));
    assert.equal(checkpointOf(table).coins, coins - 5);
  });

  it("goes back to the chase after a restart, from the moment of being seen to its end", () => {
    const table = getSeen().wait(150).start().play("e").expect("To escape, press");
    waitFor(table.play("e"), /Too slow/)
      .start()
      .play("e")
      .expect("To escape, press");
  });

  it("has in its bag what has just been picked up, and keeps that from the pause on", () => {
    const table = waitFor(lay({}), /2 and 3/)
      .wait(500)
      .play("1 (300) 3334");
    table.hold(3, 1500).release(3).play("4 m33e").expect(">$120").play("33").expect(">A key");
    assert.deepEqual([checkpointOf(table).coins, checkpointOf(table).bag], [120, KEY]);
  });

  it("goes on from a checkpoint's barrel, with its bag and its open door", () => {
    const barrel = lay(GUARDED).wait(1000).rows[1].indexOf("U");
    const shut = lay({ ...GUARDED, place: barrel, bag: KEY }).wait(1000);
    assert.deepEqual(
      [shut.rows[0].indexOf("v"), shut.rows[0][15], shut.rows[1][14]],
      [barrel, "k", "#"],
    );
    assert.equal(lay({ ...GUARDED, isDoorOpen: true }).wait(1000).rows[1][14], " ");
  });

  it("stands still under the menu, which shows the bag", () => {
    const table = lay({ ...GUARDED, bag: KEY, found: 1 }).wait(1000);
    const [, floor] = table.rows;
    table.play("m33e").expect(">$100").play("33").expect(">A key").play("3").expect(">5346 1A2B");
    table.wait(3000).play("m").expect(undefined, floor);
  });
});

describe("a room of the heist", () => {
  const AT_PIANO = { hall: 6, roomTries: 1, found: 3 };
  const lose = (table) => waitFor(waitFor(table.play("e"), /Lost/), /ENTER: go on/).play("e");

  it("can be tried again for a fee, or left with no clue", () => {
    const table = lose(lay(AT_PIANO)).expect("2: retry for $20", "ENTER: leave it");
    lose(table.play("2")).play("e").expect("Lose the clue?");
    waitFor(table.play(YES), /Hall 1\/3 {2}\$80/);
    assert.equal(checkpointOf(table).found, 3);
  });

  it("is not given up by ENTER, however often that is pressed", () => {
    const table = lose(lay(AT_PIANO)).play("e (600) ".repeat(6)).expect("2: retry for $20");
    assert.deepEqual([checkpointOf(table).hall, checkpointOf(table).scenes], [AT_PIANO.hall, []]);
  });

  it("stays lost through a restart at its result, so that another go costs the fee", () => {
    const table = waitFor(lay(AT_PIANO).play("e"), /Lost/);
    table.start().play("e").expect("2: retry for $20");
    assert.equal(checkpointOf(table.play("2")).coins, 80);
  });

  it("stays won through a restart at its result, and pays once", () => {
    const table = lay({ hall: 1, roomTries: 1 });
    assert.ok(playRound(table.board, new ReflexPlayer()).isWon);
    waitFor(table.start().play("e"), /Clue 1 and/);
    assert.deepEqual([checkpointOf(table).found, checkpointOf(table).coins], [1, 200]);
  });

  it("gives its clue away if its game is not on the board", () => {
    const table = lay({ ...AT_PIANO, scenes: ["room"] }, { chip: { games: [HEIST] } });
    waitFor(waitFor(table, /Closed for/), /Clue 3/);
  });
});

describe("the heist's safe", () => {
  it("shows its buttons after a skipped scene, and after a restart", () => {
    const table = lay({ ...AT_SAFE, scenes: ["vault"] }).wait(500);
    table.play("1").expect("Dial with 1-4,", "then press ENTER");
    table.wait(3000).expectPages(0, 4000, ["Hold 2, 3: clues", "Hold 4: a digit", "Hold 1: help"]);
    table.start().expect("Dial with 1-4,", "then press ENTER");
  });

  it("asks before it sells a digit, and no slow presses of one button say yes", () => {
    const table = lay(AT_SAFE).hold(4, 450).release(4).expect("A digit for $40?");
    for (const button of [4, 4, 4, 4, 5, 4, 3, 3, 3, 1]) table.hold(button, 450).release(button);
    assert.deepEqual([checkpointOf(table).coins, checkpointOf(table).heard], [100, 0]);
  });

  it("says why it sells no digit", () => {
    lay({ ...AT_SAFE, bag: 0 })
      .play("?")
      .wait(600)
      .expect("Gr You left the");
    lay({ ...AT_SAFE, heard: 4 })
      .play("?")
      .wait(600)
      .expect("Gr You have");
  });

  it("charges nothing for a code that ENTER alone has led to", () => {
    const table = lay({ ...AT_SAFE, heard: 2 })
      .play(`? ${YES}`)
      .expect(undefined, "936? Code: 9360");
    table.play("e").wait(600).expect("Gr Dial with 1");
    assert.equal(checkpointOf(table.start().play("eeee")).coins, 60);
  });

  it("lets the clues be browsed while dialling, by a chord or by one finger", () => {
    const table = lay(AT_SAFE).expect("5346 1A2B Xxxxxx", "???? Code: 0000", "rbb.");
    table.play("=1234 >").expect("5698 0A2B xXx+x+", "???? Code: 1234", "bb..");
    table.hold(2, 500).release(2).hold(2, 500).release(2);
    table.expect("2674 1A1B xxx+x*", "???? Code: 1234", "rb..");
  });

  it("shows all six clues on a 20x4", () => {
    assert.deepEqual(lay(AT_SAFE, { lcd: "20x4" }).play("=9364").rows, [
      "5346 1A2B*8543 0A2B+",
      "5698 0A2B+6457 0A2B+",
      "4836 0A3B+2674 1A1B+",
      "???? Code: 9364",
    ]);
  });

  it("charges for a wrong code, but not for a digit twice, and keeps the dial", () => {
    const table = lay(AT_SAFE).play("1 e").wait(600).expect("Gr No digit");
    table.play("1 =1234 e . 1").expect(undefined, "???? Code: 1234");
    assert.equal(checkpointOf(table).coins, 90);
  });

  it("charges once for a wrong code, however often ENTER is pressed through the talk", () => {
    const table = lay(AT_SAFE).play(`=1234 ${"e".repeat(12)} . 1`);
    assert.equal(checkpointOf(table).coins, 90);
    assert.equal(checkpointOf(table.play("=1235 e .")).coins, 80);
  });

  it("gives every digit to the stethoscope, even with no money left", () => {
    const table = lay(AT_SAFE).play(`?${YES} ?${YES}`).wait(300).start().play("e");
    table.expect(undefined, "93?? Code: 9300").play("?").expect("A digit for $20?");
    table.play(`${YES} ?${YES}`).expect(undefined, "9364 Code: 9364");
    table.play("e . 1").expect("Loot: $0", "ENTER: new heist");
  });

  it("keeps the best loot, and then starts another heist", () => {
    const table = lay(AT_SAFE).play("=9364 e . 1").expect("Loot: $100");
    waitFor(table.play(". e"), /Midnight/).wait(300);
    const { best, heist } = loadSaved(table.parts.flash, HEIST);
    assert.deepEqual([best, heist.hall, heist.found], [100, 0, 0]);
  });
});

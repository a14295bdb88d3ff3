import assert from "node:assert/strict";
import { makeLevel } from "../../../mcu-app/console/arcade/levels.js";
import { Fight } from "../../../mcu-app/games/siege/fight.js";
import { SIEGE } from "../../../mcu-app/games/siege/index.js";
import { INFANTRY, SHOOTER, TANK } from "../../../mcu-app/games/siege/rules/army.js";
import { Battle } from "../../../mcu-app/games/siege/rules/battle.js";
import { proveCampaign } from "../../../mcu-app/games/siege/rules/prover.js";
import { finish } from "../../../mcu-app/lib/task.js";
import { LCDS, look, steps, tap } from "../../support/plays.js";

/** The board sends one wave, and earns next to nothing. */
const oneWave = (kind, size) => ({
  income: 0,
  waves: [
    { kind, size },
    { kind, size: 7 },
  ],
  turnsARank: 999,
  turnsABlunder: 0,
  stepsATurn: 10,
});
const turns = (play, count) => steps(play, 10 * count);

describe("the siege", () => {
  for (const [name, winner, loser] of [
    ["infantry beats shooters", INFANTRY, SHOOTER],
    ["a shooter beats tanks", SHOOTER, TANK],
    ["a tank beats infantry", TANK, INFANTRY],
  ]) {
    it(`${name}, two at a time, and the kills earn money`, () => {
      const [fought, idle] = [
        tap(new Fight(oneWave(loser, 2)), winner + 1),
        new Fight(oneWave(loser, 2)),
      ];
      const spent = idle.battle.player.coins - fought.battle.player.coins;
      for (const play of [fought, idle]) turns(play, 12);
      assert.match(look(fought).rows[1], new RegExp(`^8 +${"IST"[winner]}[^${"ist"[loser]}]+$`));
      assert.ok(fought.battle.player.coins > idle.battle.player.coins - spent);
    });
  }

  it("sells only what the LEDs offer, and shows a purchase at once", () => {
    const play = new Fight(oneWave(TANK, 2));
    assert.deepEqual(
      [look(play).rows, look(play).leds],
      [["$6  1I 2S 3T 4up", "8<you          8"], "bbb."],
    );
    tap(play, 4, 1, 3);
    assert.deepEqual(
      [look(play).rows, look(play).leds],
      [["$3  1I 2S 3T 4up", "8I             8"], "b..."],
    );
  });

  it("shows the goods and their prices in turn on a 16x2", () => {
    const play = new Fight(oneWave(TANK, 2));
    const shops = [0, 3, 3].map((count) => look(turns(play, count)).rows[0]);
    assert.deepEqual(shops, ["$6  1I 2S 3T 4up", "$7  $3 $4 $5 $8", "$8  1I 2S 3T 4up"]);
  });

  it("lowers a tower for each unit that gets there, and a rank makes the blow harder", () => {
    const play = turns(new Fight(oneWave(TANK, 2)), 17);
    assert.match(look(play).rows[1], /^4 +8$/);
    turns(tap(play, 4, 1), 15);
    assert.match(look(play).rows[1], /^4\+1 +6$/);
  });

  it("shows both ranks by their towers, and on a 20x4 the prices and what each unit beats", () => {
    const play = new Fight(oneWave(TANK, 2));
    turns(play, 1).battle.player.rank = 2;
    play.battle.board.rank = 1;
    assert.equal(look(play).rows[1], "8+2          +t8");
    assert.deepEqual(look(play, "20x4").rows, [
      "  $6  1I 2S 3T 4up",
      "      $3 $4 $5 $16",
      "beats  s  t  i",
      "+28             t8+1",
    ]);
  });

  it("lights green the unit that beats the newest foe, until it has been sent", () => {
    const play = turns(new Fight(oneWave(SHOOTER, 2)), 1);
    assert.equal(look(play).leds, "gbb.");
    assert.equal(look(tap(play, 1)).leds, "b...");
  });

  it("is won at level 1 by a stranger who only obeys the green and the red LED", () => {
    for (let number = 0; number < 10; number++) {
      const play = new Fight(finish(makeLevel(SIEGE.arcade, { difficulty: 1, number })));
      while (!turns(play, 2).isOver) {
        const led = look(play).leds.search(/[gr]/);
        if (led >= 0) tap(play, led + 1);
      }
      assert.ok(play.isWon, `number ${number}`);
    }
  });

  it("promotes the board sooner for a unit lost to what beats it, and for no other", () => {
    const ranks = [INFANTRY, SHOOTER, TANK].map((kind) => {
      const play = new Fight({ ...oneWave(TANK, 2), turnsABlunder: 999 });
      return turns(tap(play, kind + 1), 16).battle.board.rank;
    });
    assert.deepEqual(ranks, [1, 0, 0]);
  });

  it("scores the bricks of both towers, and a quicker win higher", () => {
    const scoreAfter = (count) => {
      const play = turns(new Fight(oneWave(TANK, 2)), count);
      play.battle.board.wall = 0;
      return play.score;
    };
    assert.deepEqual([scoreAfter(5), scoreAfter(17)], [80 + 80 + 195, 80 + 40 + 183]);
  });

  it("needs no more than eight glyphs", () => {
    for (const lcd of LCDS) {
      const play = new Fight(finish(makeLevel(SIEGE.arcade, { difficulty: 9, number: 1 })));
      for (let turn = 0; !play.isOver; turn++)
        assert.ok(look(steps(tap(play, 1 + (turn % 3)), 7), lcd).glyphs <= 8);
    }
  });

  it("is not won by any one kind of unit, however it is paced, with ranks or without", () => {
    for (let number = 0; number < 50; number++) {
      const campaign = finish(makeLevel(SIEGE.arcade, { difficulty: 1, number }));
      for (const kind of [INFANTRY, SHOOTER, TANK]) {
        for (const mostUnits of [1, 2, 6]) {
          const battle = new Battle(campaign);
          for (const { player, board } = battle; !battle.isOver; battle.turn()) {
            const isNeeded = player.count < mostUnits && (mostUnits === 6 || board.count > 0);
            if (isNeeded) battle.buy(player, kind);
            else player.upgrade();
          }
          assert.ok(!battle.isWon, `kind ${kind} wins number ${number}, ${mostUnits} at a time`);
        }
      }
    }
  });

  it("has a prover that rejects a campaign with too strong a foe", () => {
    const campaign = finish(makeLevel(SIEGE.arcade, { difficulty: 1, number: 1 }));
    assert.deepEqual(
      [campaign, { ...campaign, turnsARank: 1 }].map((one) => finish(proveCampaign(one))),
      [true, false],
    );
  });
});

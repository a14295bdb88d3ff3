/** What makes each built-in arcade game a game. `npm run test:games -- --grep NAME` checks one. */

import assert from "node:assert/strict";
import { HARDEST } from "../../mcu-app/console/arcade/definition.js";
import { makeLevel } from "../../mcu-app/console/arcade/levels.js";
import { FIRST_USER_NUMBER } from "../../mcu-app/console/game.js";
import { Random } from "../../mcu-app/lib/random.js";
import { finish } from "../../mcu-app/lib/task.js";
import { GAMES } from "../../mcu-app/main.js";
import { ArcadePlayer, Masher } from "../../sim/arcade/player.js";
import { isArcadeGame, playRounds } from "../../sim/arcade/round.js";
import { loadPlayer } from "../../tools/dev/arcade/players.js";

const NUMBERS = 1000;
const ROUNDS = 5;
const ROUNDS_OF_CHANCE = 200;

/** With no board, so that there is time for enough rounds to tell a rate. */
function isWonByChance(arcade, number, betweenMs) {
  const play = arcade.play(finish(makeLevel(arcade, { difficulty: 1, number })));
  const random = new Random(number);
  let button = 1;
  for (let atMs = 0; !play.isOver; atMs += play.stepMs) {
    if (random.below(betweenMs) < play.stepMs) {
      play.button(button, false, atMs);
      button = 1 + random.below(5);
      if (!play.isOver) play.button(button, true, atMs);
    }
    if (!play.isOver) play.step();
  }
  return play.isWon;
}

for (const game of GAMES.filter(isArcadeGame).filter(({ number }) => number < FIRST_USER_NUMBER)) {
  const { arcade } = game;
  const Player = await loadPlayer(game);
  const wins = (Kind, setup, count = ROUNDS) =>
    playRounds(game, Kind, count, setup).filter(({ isWon }) => isWon).length;

  describe(`the arcade game ${game.name}`, () => {
    it("has a proved level for a thousand numbers at each difficulty, and most of them differ", () => {
      assert.ok(arcade.prove, "it has no prover");
      for (let difficulty = 1; difficulty <= HARDEST; difficulty++) {
        const make = (number) => JSON.stringify(finish(makeLevel(arcade, { difficulty, number })));
        const levels = Array.from({ length: NUMBERS }, (_, number) => make(number));
        const kinds = new Set(levels).size;
        assert.ok(kinds > NUMBERS / 2, `difficulty ${difficulty} has only ${kinds} levels`);
        assert.equal(make(1), levels[1], "a number has given two levels");
      }
    });

    for (const lcd of ["16x2", "20x4"]) {
      it(`lets a player with a person's delay win the first levels on a ${lcd}`, () => {
        for (const level of [1, 2]) {
          const won = wins(Player, { level, lcd });
          assert.ok(won >= ROUNDS - 1, `only ${won} of ${ROUNDS} won at level ${level}`);
        }
      });
    }

    it("beats that player at last", () => {
      const won = wins(Player, { level: HARDEST });
      assert.ok(won < ROUNDS / 2, `${won} of ${ROUNDS} won at the hardest`);
    });

    it("beats a player who does nothing", () => assert.equal(wins(ArcadePlayer, {}, 3), 0));

    // A fluke wins one crossing in some hundreds, so a few rounds cannot ask for none.
    it("beats a player who mashes the buttons", () => assert.ok(wins(Masher, {}, 10) <= 1));

    it("is hardly ever won by quick presses at random, and seldom by slow ones", () => {
      for (const [betweenMs, mostPercent] of [
        [220, 1],
        [600, 5],
        [1500, 12],
      ]) {
        let won = 0;
        for (let number = 0; number < ROUNDS_OF_CHANCE; number++)
          if (isWonByChance(arcade, number, betweenMs)) won++;
        const percent = (100 * won) / ROUNDS_OF_CHANCE;
        assert.ok(percent <= mostPercent, `${percent}% won, with ${betweenMs} ms a press`);
      }
    });
  });
}

import assert from "node:assert/strict";
import { findGuessFault, findSecretFault } from "../../mcu-app/games/mastermind/rules/rules.js";
import { getClue } from "../../mcu-app/games/mastermind/rules/score.js";
import { Random } from "../../mcu-app/lib/random.js";
import { UNREADABLE } from "../../sim/snapshot.js";
import { virtualTable, YES } from "../support/table.js";

const EDGES = 1_000_000;
const EDGES_PER_SPELL = 2000;

function checkRound({ rules, secret, history }) {
  if (secret === "") return assert.deepEqual(history, []);
  assert.equal(findSecretFault(rules, secret), undefined);
  assert.ok(history.length <= rules.tries);
  assert.ok(
    history.slice(0, -1).every(({ a }) => a < rules.length),
    "a guess came after the win",
  );
  for (const clue of history) {
    assert.equal(findGuessFault(rules, clue.guess), undefined);
    assert.deepEqual(clue, getClue(secret, clue.guess));
  }
}

function checkProfile({ statistics, match }) {
  for (const { played, won, streak, best, guesses } of Object.values(statistics))
    assert.ok(streak <= won && won <= played && won <= guesses && best <= guesses);
  for (const round of match?.rounds ?? (match?.round ? [match.round] : [])) checkRound(round);
}

const FAULTS = [
  ({ parts }) => parts.setLcdPlugged(false),
  ({ parts }) => parts.setLcdPlugged(true),
  ({ parts }, random) => parts.lcd.injectNoise(random.below(16)),
  ({ parts }, random) => parts.bus.holdData(random.below(30)),
  ({ parts }, random) => parts.buttons[random.below(5)].setStuck(true),
  ({ parts }, random) =>
    Object.assign(parts.flash, { fault: random.below(2) ? "throws" : "forgets" }),
  ({ parts }, random) =>
    Object.assign(parts.flash, { powerCut: { afterOperations: 0, part: random.below(11) / 10 } }),
  ({ board }) => board.reset(),
  ({ board }) => board.powerOn(),
];

/** Takes every fault away, and lets the board put itself right. */
function mend(table) {
  const { parts, board } = table;
  for (const button of parts.buttons) {
    button.setStuck(false);
    button.setPressed(false);
  }
  Object.assign(parts.flash, { fault: undefined, powerCut: undefined });
  parts.bus.holdData(0);
  parts.setLcdPlugged(true);
  board.advance(300);
  if (!parts.isLcdPowered) board.powerOn();
  board.advance(11_000);
}

function visitMenu({ parts, player }, random) {
  for (const button of parts.buttons) button.setPressed(false);
  for (const key of `.m${"3".repeat(random.below(14))}e${YES}e`) player.play(key);
}

describe("a million random button edges, with faults", () => {
  it("throw nothing, never break a rule, and leave a readable display", () => {
    const random = new Random(2024);
    const table = virtualTable({ chip: { firstTick: 2 ** 31 - 5000 } }).switchOn();
    const { parts, board } = table;
    const modes = new Set();
    let checkedRows = 0;
    const failures = [];
    parts.flash.onChange = () => {
      // The firmware catches whatever a store throws, so a failed check is carried past it.
      try {
        const profile = table.saved;
        checkProfile(profile);
        modes.add(profile.match?.mode);
      } catch (error) {
        failures.push(error);
      }
    };

    for (let edge = 1; edge <= EDGES; edge++) {
      const button = parts.buttons[random.below(5)];
      button.setPressed(!button.isPressed);
      board.advance(random.below(random.below(3) ? 40_000 : 2000) / 1000);
      if (random.below(1500) === 0) FAULTS[random.below(FAULTS.length)](table, random);
      // Chance alone seldom gets far down the menu.
      if (random.below(5000) === 0) visitMenu(table, random);
      if (edge % EDGES_PER_SPELL > 0) continue;

      mend(table);
      assert.ifError(failures[0]);
      const [top, bottom] = table.rows;
      assert.ok(
        top + bottom !== "" && !`${top}${bottom}`.includes(UNREADABLE),
        `after ${edge} edges: ${top}|${bottom}`,
      );
      const [, a, b] = /^\d\d: \d{4} ([0-3])A(\d)B$/.exec(top) ?? [];
      if (a === undefined || table.choices.ledPolarity) continue;
      assert.equal(table.leds, `${"r".repeat(a)}${"b".repeat(b)}....`.slice(0, 4), top);
      checkedRows++;
    }
    assert.deepEqual([...modes].filter(Boolean).sort(), ["classic", "duel", "puzzle", "reverse"]);
    assert.ok(checkedRows > 50);
  });
});

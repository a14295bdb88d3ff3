import { type Exam, failureOf, isPaidFor, type Loss, runPart, show } from "../exam.js";
import type { Failure } from "../marking.js";
import { showsCode } from "../reading.js";
import { SECRET, Table } from "../table.js";
import { expectPlayable } from "./playable.js";
import { TRIALS } from "./trials.js";

export const SECRECY_COST = 24;
export const GAME_STEPS: number = TRIALS.length + 1;

/** Hiding the secret earns nothing, but a game that gives it away is worth little. */
function chargeOpenSecret(table: Table): Loss[] {
  const losses: Loss[] = [];
  // A game that does not get this far fails other trials.
  failureOf(() => {
    const game = table.afterMisses(2);
    game.tap("<");
    const rows = table.board.screens.flatMap(({ top, bottom }) => [top, bottom]);
    const shown = rows.find((row) => showsCode(row, SECRET));
    const failure = shown && failureOf(() => game.fail("the secret to stay hidden", show(shown)));
    if (!failure) return;
    const { message: reason, replay } = failure;
    losses.push({ trial: "the secret stays hidden", reason, replay, cost: SECRECY_COST });
  });
  return losses;
}

/** `onStep` is told of each of the `GAME_STEPS`, and of what has been lost by then. */
export function checkPlayGame(
  exam: Exam,
  onStep: (hasFailed: boolean) => void,
): { losses: Loss[]; unplayable?: Failure } {
  const table = new Table(exam);
  const gate = failureOf(() => expectPlayable(table));
  const losses = chargeOpenSecret(table);
  /** Of the failures so far: the line that threw, or else the whole reason. */
  const causes = new Map<string, number>();
  onStep(gate !== undefined || losses.length > 0);
  for (const trial of TRIALS) {
    const failure = runPart(trial, table);
    onStep(failure !== undefined);
    if (!failure) continue;
    const cause = failure.stop?.message ?? failure.message;
    const earlier = causes.get(cause);
    // A fault costs once. In a game that cannot be played, though, no trial has been earned.
    if (!gate && (earlier !== undefined || isPaidFor(trial, table))) continue;
    const { title, cost } = trial;
    if (earlier !== undefined)
      losses[earlier] = { ...losses[earlier], cost: losses[earlier].cost + cost };
    else
      causes.set(
        cause,
        losses.push({ trial: title, reason: failure.message, replay: failure.replay, cost }) - 1,
      );
  }
  return { losses, unplayable: gate && { reason: gate.message, replay: gate.replay } };
}

import {
  fill,
  LOST_AT_A_CUT_MS,
  lines,
  type Screen,
  type Screens,
  type Text,
} from "../../../console/index.js";
import { type Duel, judgeDuel } from "../rules/duel.js";
import { endsInWin } from "../rules/round.js";
import { TEXTS } from "../texts.js";
import { EndScreen } from "./end.js";

/** Two different times in seconds, with as many decimals as it takes to tell them apart. */
function describeTimes(times: readonly number[]): Text[] {
  let decimals = 0;
  const round = (ms: number): number => Math.round(ms / 10 ** (3 - decimals));
  while (decimals < 3 && round(times[0]) === round(times[1])) decimals++;
  return times.map((ms) => {
    const digits = String(round(ms)).padStart(decimals + 1, "0");
    if (decimals === 0) return digits;
    return fill(TEXTS.decimal, digits.slice(0, -decimals), digits.slice(-decimals));
  });
}

function describeResult(duel: Duel): Text {
  const { winner, onTime } = judgeDuel(duel, LOST_AT_A_CUT_MS);
  if (winner < 0) return TEXTS.draw;
  if (duel.opponent !== "human") return winner === 0 ? TEXTS.youWin : TEXTS.boardWins;
  const text = fill(TEXTS.playerWins, winner + 1);
  if (!onTime) return text;
  const times = describeTimes(duel.thinkingMs);
  return lines(text, fill(TEXTS.onTime, times[winner], times[1 - winner]));
}

export function duelResult(screens: Screens, duel: Duel, onRematch: () => void): Screen {
  const isHuman = duel.opponent === "human";
  const { winner } = judgeDuel(duel, LOST_AT_A_CUT_MS);
  const [first, second] = duel.rounds.map(({ history }) =>
    endsInWin(history) ? history.length : "-",
  );
  return new EndScreen(screens, {
    rules: duel.rounds[0].rules,
    history: [],
    heading: fill(isHuman ? TEXTS.tally : TEXTS.tallyWithBoard, first, second),
    verdict: lines(describeResult(duel), TEXTS.rematch),
    celebrates: winner === 0 || (isHuman && winner === 1),
    onLeave: onRematch,
  });
}

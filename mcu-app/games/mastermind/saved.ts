/** A profile as bytes; docs/saving.md has the format. What is read is checked by playing it again. */
import { demand, freeze, type Reader, type Writer } from "../../console/index.js";
import { codeOf } from "./rules/code.js";
import { type Duel, NO_SECRET, OPPONENTS } from "./rules/duel.js";
import { type Match, rulesOfMatch } from "./rules/match.js";
import { type Profile, statisticsOf } from "./rules/profile.js";
import { newRound, type Round, submitGuess } from "./rules/round.js";
import {
  findGuessFault,
  findRulesFault,
  findSecretFault,
  MAX_TRIES,
  type Rules,
} from "./rules/rules.js";
import { type Clue, findScoreFault } from "./rules/score.js";
import type { Statistics } from "./rules/statistics.js";
import { countPuzzles } from "./solver/puzzle.js";

/** "otherLength" is followed by a length, and then by the match's real mode. */
const MODES = freeze([undefined, "classic", "puzzle", "reverse", "duel", "otherLength"] as const);
/** The length that a save has unless it names another. */
const PLAIN_LENGTH = 4;
const OTHER_LENGTHS = freeze([3, 5, 6]);
const HINTED = 1;
const GAVE_UP = 2;

function codeBytes(length: number): number {
  return length > PLAIN_LENGTH ? 3 : 2;
}

/** Stands for a secret that has not been entered yet. */
function unsetCode(length: number): number {
  return (1 << (8 * codeBytes(length))) - 1;
}

function writeRules(rules: Rules, out: Writer): void {
  out.number(rules.digits);
  out.flag(rules.repeat);
  out.number(rules.tries);
}

function readUncheckedRules(input: Reader): Omit<Rules, "length"> {
  return { digits: input.number(), repeat: input.flag(), tries: input.number() };
}

function checkRules(unchecked: Omit<Rules, "length">, length: number): Rules {
  const rules = { ...unchecked, length };
  demand(!findRulesFault(rules), "rules");
  return rules;
}

function writeHistory(history: readonly Clue[], hasScores: boolean, out: Writer): void {
  out.number(history.length);
  for (const { guess, a, b } of history) {
    out.number(Number(guess), codeBytes(guess.length));
    if (hasScores) out.number(16 * a + b);
  }
}

function readCode(input: Reader, length: number): string {
  return codeOf(input.number(codeBytes(length)), length);
}

function readScoredHistory(input: Reader, length: number): Clue[] {
  return Array.from({ length: input.number() }, () => {
    const guess = readCode(input, length);
    const score = input.number();
    return { guess, a: score >> 4, b: score % 16 };
  });
}

/** The scores follow from the secret. With them, the longest duel at six places would not fit. */
function writeRound({ rules, secret, hinted, gaveUp, history }: Round, out: Writer): void {
  const { length } = rules;
  writeRules(rules, out);
  out.number(secret === NO_SECRET ? unsetCode(length) : Number(secret), codeBytes(length));
  out.number((hinted ? HINTED : 0) | (gaveUp ? GAVE_UP : 0));
  writeHistory(history, length === PLAIN_LENGTH, out);
}

function readRound(input: Reader, length: number): Round {
  const rules = checkRules(readUncheckedRules(input), length);
  const code = input.number(codeBytes(length));
  const secret = code === unsetCode(length) ? NO_SECRET : codeOf(code, length);
  demand(secret === NO_SECRET || !findSecretFault(rules, secret), "secret");
  const flags = input.number();
  demand(flags <= (secret === NO_SECRET ? 0 : HINTED | GAVE_UP), "flags");
  let round = newRound(rules, secret);
  for (let entry = 0, count = input.number(); entry < count; entry++) {
    round = submitGuess(round, readCode(input, length));
    const { a, b } = round.history[entry];
    if (length === PLAIN_LENGTH) demand(input.number() === 16 * a + b, "score");
  }
  return { ...round, hinted: (flags & HINTED) !== 0, gaveUp: (flags & GAVE_UP) !== 0 };
}

function writeMatch(match: Match | undefined, out: Writer): void {
  const length = match ? rulesOfMatch(match).length : PLAIN_LENGTH;
  if (length !== PLAIN_LENGTH) {
    out.choice(MODES, "otherLength");
    out.number(length);
  }
  out.choice(MODES, match?.mode);
  if (match?.mode === "reverse") {
    writeRules(match.rules, out);
    out.number(match.seed, 4);
    writeHistory(match.history, true, out);
  } else if (match?.mode === "duel") {
    out.choice(OPPONENTS, match.opponent);
    out.number(match.seed, 4);
    match.rounds.forEach((round, side) => {
      out.number(match.thinkingMs[side], 4);
      writeRound(round, out);
    });
  } else if (match) {
    if (match.mode === "puzzle") out.number(match.number, codeBytes(length));
    writeRound(match.round, out);
  }
}

function readDuel(input: Reader, length: number): Duel {
  const opponent = input.choice(OPPONENTS);
  const seed = input.number(4);
  const thinkingMs: number[] = [];
  const rounds: Round[] = [];
  while (rounds.length < 2) {
    thinkingMs.push(input.number(4));
    rounds.push(readRound(input, length));
  }
  demand(opponent === "human" || rounds[0].secret !== NO_SECRET, "duel");
  return { mode: "duel", opponent, seed, rounds, thinkingMs };
}

function readMatch(input: Reader, length: number): Match | undefined {
  const mode = input.choice(MODES);
  demand(length === PLAIN_LENGTH || (mode !== undefined && mode !== "otherLength"), "mode");
  if (!mode) return undefined;
  if (mode === "otherLength") {
    const other = input.number();
    demand(OTHER_LENGTHS.includes(other), "length");
    return readMatch(input, other);
  }
  if (mode === "duel") return readDuel(input, length);
  if (mode === "reverse") {
    const rules = checkRules(readUncheckedRules(input), length);
    const match = { mode, rules, seed: input.number(4), history: readScoredHistory(input, length) };
    // These scores are the player's, and may well contradict each other.
    for (const clue of match.history)
      demand(!findGuessFault(rules, clue.guess) && !findScoreFault(clue, length), "clue");
    return match;
  }
  const number = mode === "puzzle" ? input.number(codeBytes(length)) : 0;
  const round = readRound(input, length);
  demand(number < countPuzzles(round.rules) && round.secret !== NO_SECRET, "round");
  return mode === "puzzle" ? { mode, number, round } : { mode, round };
}

function readStatistics(input: Reader): Statistics {
  const played = input.number(4);
  const won = input.number(4);
  const streak = input.number(4);
  const best = input.number();
  const guesses = input.number(4);
  demand(streak <= won && won <= played && best <= MAX_TRIES, "statistics");
  demand(guesses >= won && guesses <= won * MAX_TRIES, "statistics");
  return { played, won, streak, best, guesses };
}

function writeStatistics({ played, won, streak, best, guesses }: Statistics, out: Writer): void {
  out.number(played, 4);
  out.number(won, 4);
  out.number(streak, 4);
  out.number(best);
  out.number(guesses, 4);
}

/** A record only ever grows at its end, so these parts of a match stand apart from the rest. */
function writeMatchEnd(match: Match | undefined, out: Writer): void {
  if (match?.mode === "classic" && match.isGiven) out.flag(true);
  if (match?.mode !== "duel" || !match.clock) return;
  out.flag(match.clock.isRunning);
  for (const cuts of match.clock.powerCuts) out.number(cuts);
}

function readMatchEnd(match: Match | undefined, input: Reader): Match | undefined {
  if (!input.hasMore) return match;
  if (match?.mode === "classic") return input.flag() ? { ...match, isGiven: true } : match;
  if (match?.mode !== "duel") return match;
  const isRunning = input.flag();
  return { ...match, clock: { isRunning, powerCuts: [input.number(), input.number()] } };
}

export function writeProfile(profile: Profile, out: Writer): void {
  const { settings, statistics, match } = profile;
  writeRules(settings.rules, out);
  out.flag(settings.keepGuess);
  writeStatistics(statisticsOf(profile, PLAIN_LENGTH), out);
  writeMatch(match, out);
  out.flag(settings.quickKeys);
  out.number(settings.rules.length);
  for (const length of OTHER_LENGTHS) {
    out.flag(length in statistics);
    if (length in statistics) writeStatistics(statistics[length], out);
  }
  writeMatchEnd(match, out);
}

export function readProfile(input: Reader): Profile {
  const unchecked = readUncheckedRules(input);
  const keepGuess = input.flag();
  const plain = readStatistics(input);
  const statistics: Record<number, Statistics> = plain.played > 0 ? { [PLAIN_LENGTH]: plain } : {};
  const match = readMatch(input, PLAIN_LENGTH);
  const quickKeys = input.hasMore && input.flag();
  const hasLengths = input.hasMore;
  const rules = checkRules(unchecked, hasLengths ? input.number() : PLAIN_LENGTH);
  for (const length of OTHER_LENGTHS) {
    if (hasLengths && input.flag()) statistics[length] = readStatistics(input);
  }
  return {
    settings: { rules, keepGuess, quickKeys },
    statistics,
    match: readMatchEnd(match, input),
  };
}

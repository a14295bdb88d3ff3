import { Random } from "../../../lib/random.js";
import { freezeTasks, type Task } from "../../../lib/task.js";
import type { Rules } from "../rules/rules.js";
import { BOARD_EFFORTS, type Meter } from "./effort.js";
import { ESTIMATE_SCALE } from "./estimate.js";
import { GuessRater, splitDigits } from "./guess-rater.js";
import type { Secrets } from "./secrets.js";

const STEPS_TO_LOAD = 70;
const STEPS_A_WORD = 25;
/** What trying a guess costs besides its words, in words for each two places. */
const WORDS_A_PAIR = 3;
const WORDS_A_SLICE = 8;
/** However much work has gone before. A test holds that every budget has room for them. */
const FEWEST_TRIES = 8;
/** Tries in a row that find nothing better, before a climb starts afresh. */
const PATIENCE = 60;

/** Changes one digit of a guess, or swaps two places. */
function mutate(guess: Uint8Array, digits: number, random: Random): void {
  const { length } = guess;
  const draw = random.below(length * (digits + length - 2));
  const place = draw % length;
  const step = ((draw / length) | 0) + 1;
  const old = guess[place];
  if (step < digits) {
    guess[place] = (old + step) % digits;
  } else {
    const other = (place + step - digits + 1) % length;
    guess[place] = guess[other];
    guess[other] = old;
  }
}

/**
 * A good guess against the possible secrets. It rates some of those secrets first, since they
 * may win at once, then climbs from the best by small changes, which reach every other code.
 * It ends before the meter, which has the work done so far, would pass `mostSteps`.
 */
export function* searchGuess(
  rules: Rules,
  possible: Secrets,
  meter: Meter,
  mostSteps: number = BOARD_EFFORTS[rules.length].steps,
): Task<string> {
  const { count } = possible;
  if (count <= 2) return yield* possible.pick();
  const { length } = rules;
  const secrets = yield* possible.sample();
  const rater = new GuessRater(length, secrets.length);
  yield* rater.load(secrets);
  meter.spend(STEPS_TO_LOAD * secrets.length);

  const { words } = rater;
  const stepsATry = STEPS_A_WORD * (words + ((WORDS_A_PAIR * length) >> 1));
  const tries = Math.max(FEWEST_TRIES, ((mostSteps - meter.steps) / stepsATry) | 0);
  const seeds = Math.min(secrets.length, tries >> 1);
  // The rating of a guess that tells all the sampled secrets apart; only a possible win rates lower.
  const everyScoreDiffers = secrets.length * ESTIMATE_SCALE;
  const random = new Random(count);
  const guess = new Uint8Array(length);
  const foothold = new Uint8Array(length);
  let footholdRating = 0;
  let stalled = 0;
  let best = "";
  let bestRating = 0;

  for (let tried = 0; tried < tries; tried++) {
    const isRestart = tried === 0 || (tried >= seeds && stalled >= PATIENCE);
    if (tried < seeds) {
      splitDigits(secrets[((tried * secrets.length) / seeds) | 0], guess);
    } else if (isRestart) {
      splitDigits(secrets[random.below(secrets.length)], guess);
    } else {
      guess.set(foothold);
      mutate(guess, rules.digits, random);
    }
    meter.spend(stepsATry);
    rater.aim(guess);
    for (let word = 0; word < words; word += WORDS_A_SLICE) {
      rater.sort(word, Math.min(words, word + WORDS_A_SLICE));
      yield ((100 * tried) / tries) | 0;
    }
    const rating = rater.rate(secrets.length === count);

    stalled = isRestart || tried < seeds || rating < footholdRating ? 0 : stalled + 1;
    if (isRestart || rating <= footholdRating) {
      foothold.set(guess);
      footholdRating = rating;
    }
    if (tried === 0 || rating < bestRating) {
      best = guess.join("");
      bestRating = rating;
    }
    if (bestRating < everyScoreDiffers || (bestRating === everyScoreDiffers && tried >= seeds))
      break;
  }
  return best;
}

freezeTasks(searchGuess);

import { freeze } from "../../../lib/freeze.js";
import {
  givenClassic,
  goesOn,
  isMatchOver,
  isUnderWay,
  type Match,
  rulesOfMatch,
} from "./match.js";
import type { Round } from "./round.js";
import { DEFAULT_RULES, type Rules } from "./rules.js";
import { DEFAULT_SETTINGS, type Settings } from "./settings.js";
import { countRound, NO_STATISTICS, type Statistics } from "./statistics.js";

/** Mastermind's state. It is saved as one, so that its parts never disagree. */
export interface Profile {
  readonly settings: Settings;
  /** By length, for each that has been played. */
  readonly statistics: Readonly<Record<number, Statistics>>;
  readonly match: Match | undefined;
  /** A host's rules, in the place of the settings'. They are not saved. */
  readonly rulesForThisRun?: Rules;
}

/** What a host may fix for one run. */
export interface Setup {
  /** The first game's secret. */
  readonly secret?: string;
  readonly rules?: Rules;
}

export const NEW_PROFILE: Profile = freeze({
  settings: DEFAULT_SETTINGS,
  statistics: {},
  match: undefined,
});

/** The rules that a new game gets. */
export function rulesOf(profile: Profile): Rules {
  return profile.rulesForThisRun ?? profile.settings.rules;
}

/** The rules of the match that goes on, or else of the next. */
export function rulesInPlay(profile: Profile): Rules {
  const { match } = profile;
  return match && goesOn(match) ? rulesOfMatch(match) : rulesOf(profile);
}

export function statisticsOf(profile: Profile, length: number): Statistics {
  return profile.statistics[length] ?? NO_STATISTICS;
}

function afterRound(profile: Profile, round: Round): Profile {
  const { length } = round.rules;
  const counted = countRound(statisticsOf(profile, length), round);
  return { ...profile, statistics: { ...profile.statistics, [length]: counted } };
}

/** Rules or a secret put a new game in the place of the saved one. */
export function afterSetup(profile: Profile, { rules, secret }: Setup): Profile {
  const ruled = rules ? { ...profile, rulesForThisRun: rules, match: undefined } : profile;
  if (!secret) return ruled;
  return { ...ruled, match: givenClassic(rules ?? DEFAULT_RULES, secret) };
}

/** The profile after a move. The move that ends a classic game also counts it. */
export function afterMove(profile: Profile, match: Match): Profile {
  if (match.mode !== "classic" || !isMatchOver(match)) return { ...profile, match };
  return { ...afterRound(profile, match.round), match };
}

/** The profile with a new match. Walking out of a classic game counts as losing it. */
export function afterStart(profile: Profile, match: Match): Profile {
  const old = profile.match;
  if (old?.mode !== "classic" || !isUnderWay(old)) return { ...profile, match };
  return { ...afterRound(profile, old.round), match };
}

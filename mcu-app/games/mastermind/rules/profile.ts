import { freeze } from "../../../lib/freeze.js";
import {
  type Classic,
  givenClassic,
  goesOn,
  isMatchOver,
  isUnderWay,
  type Match,
  rulesOfMatch,
} from "./match.js";
import type { Round } from "./round.js";
import { DEFAULT_RULES, isSameRules, type Rules } from "./rules.js";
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
  /** A host's setup that would end the match, and so waits for the player's word. It is not saved. */
  readonly offer?: Setup;
}

/** What a host may fix for one run. */
export interface Setup {
  /** The first game's secret. */
  readonly secret?: string;
  readonly rules?: Rules;
  /** For a script, which cannot be asked whether a game under way may end. */
  readonly endsSavedGame?: boolean;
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

/** Whether the match is a game that this setup could have started. */
function fitsSetup(match: Match, { rules = DEFAULT_RULES, secret }: Setup): boolean {
  if (!isSameRules(rulesOfMatch(match), rules)) return false;
  return !secret || (match.mode === "classic" && match.round.secret === secret);
}

/** Rules or a secret call for a new game. If another is under way, the player is asked first. */
export function afterSetup(profile: Profile, setup: Setup): Profile {
  const { rules, secret, endsSavedGame } = setup;
  const { match } = profile;
  if (!rules && !secret) return profile;
  const ruled = rules ? { ...profile, rulesForThisRun: rules } : profile;
  if (match && isUnderWay(match) && !endsSavedGame)
    return fitsSetup(match, setup) ? ruled : { ...ruled, offer: setup };
  return { ...ruled, match: givenMatch(setup) };
}

/** The game that a setup's secret makes, if it has one. */
export function givenMatch({ rules = DEFAULT_RULES, secret }: Setup): Classic | undefined {
  return secret ? givenClassic(rules, secret) : undefined;
}

export function withoutOffer({ offer: _, ...profile }: Profile): Profile {
  return profile;
}

/** The profile after a move. The move that ends a classic game also counts it. */
export function afterMove(profile: Profile, match: Match): Profile {
  if (match.mode !== "classic" || !isMatchOver(match)) return { ...profile, match };
  return { ...afterRound(profile, match.round), match };
}

/** The profile with a new match. Walking out of a classic game counts as losing it. */
export function afterStart(profile: Profile, match: Match): Profile {
  const old = profile.match;
  const isLost = old?.mode === "classic" && isUnderWay(old);
  return { ...withoutOffer(isLost ? afterRound(profile, old.round) : profile), match };
}

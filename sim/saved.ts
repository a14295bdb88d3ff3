/** Reads and changes what a board has saved, just as its firmware would. */
import type { Launch } from "../mcu-app/console/game.js";
import { type Choices, SAVED_CHOICES } from "../mcu-app/console/settings.js";
import type { Store } from "../mcu-app/drivers/io.js";
import { MASTERMIND } from "../mcu-app/games/mastermind/index.js";
import { drawSecret } from "../mcu-app/games/mastermind/rules/code.js";
import { givenClassic, isUnderWay } from "../mcu-app/games/mastermind/rules/match.js";
import {
  afterSetup,
  afterStart,
  type Profile,
  rulesInPlay,
  rulesOf,
  type Setup,
} from "../mcu-app/games/mastermind/rules/profile.js";
import { Random } from "../mcu-app/lib/random.js";
import { GAMES } from "../mcu-app/main.js";
import { type SavedForm, Saver } from "../mcu-app/storage/saver.js";

export function loadSaved<State>(store: Store, form: SavedForm<State>): State {
  return new Saver(store).load(form);
}

/** Says whether the store has taken it. */
export function changeSaved<State>(
  store: Store,
  form: SavedForm<State>,
  change: (saved: State) => State,
): boolean {
  const saver = new Saver(store);
  saver.save(form, change(saver.load(form)));
  while (saver.work());
  return saver.failures === 0 && !saver.isLocked;
}

/** The length of Mastermind's codes, on a board that starts from this store with this launch. */
export function findCodeLength(store: Store, { setup }: Launch): number {
  return rulesInPlay(afterSetup(loadSaved(store, MASTERMIND), setup ?? {})).length;
}

function setUpMastermind(saved: Profile, setup: Setup, seed: number | undefined): Profile {
  let profile = afterSetup(saved, setup);
  const rules = rulesOf(profile);
  if (!profile.match && seed !== undefined)
    profile = afterSetup(profile, { rules, secret: drawSecret(rules, new Random(seed)) });
  return { ...profile, settings: { ...profile.settings, rules } };
}

/** A real image takes no options, so they reach it as a saved game. A seed fixes its first secret or layout. */
export function saveLaunch(store: Store, launch: Launch, parts: Partial<Choices> = {}): void {
  const { language, seed, setup } = launch;
  const game = GAMES.find(({ name }) => name === launch.game);
  const choices = {
    ...parts,
    ...(language && { language }),
    ...(game && { lastGame: game.number }),
  };
  if (Object.keys(choices).length > 0)
    changeSaved(store, SAVED_CHOICES, (saved) => ({ ...saved, ...choices }));
  if (seed !== undefined && game?.withSeed)
    changeSaved(store, game, (saved) => game.withSeed?.(saved, seed));
  if (setup !== undefined || seed !== undefined)
    changeSaved(store, MASTERMIND, (saved) => setUpMastermind(saved, setup ?? {}, seed));
}

/** What would become of the saved game, if one with this secret were started. */
export function weighSecret(store: Store, secret: string): "free" | "same" | "endsGame" {
  const { match } = loadSaved(store, MASTERMIND);
  if (!match || !isUnderWay(match)) return "free";
  return match.mode === "classic" && match.round.secret === secret ? "same" : "endsGame";
}

/** Starts a game as "New game" in the menu does, under the saved rules, but with this secret. */
export function saveSecret(store: Store, secret: string): boolean {
  saveLaunch(store, { game: MASTERMIND.name });
  return changeSaved(store, MASTERMIND, (saved) =>
    afterStart(saved, givenClassic(rulesOf(saved), secret)),
  );
}

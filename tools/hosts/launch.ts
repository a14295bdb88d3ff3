/** A run's options as saved records, for a real image: it has no command line. */
import type { Launch } from "../../mcu-app/console/game.js";
import { type Choices, SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import type { Store } from "../../mcu-app/drivers/io.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { drawSecret } from "../../mcu-app/games/mastermind/rules/code.js";
import {
  afterSetup,
  type Profile,
  rulesInPlay,
  rulesOf,
  type Setup,
} from "../../mcu-app/games/mastermind/rules/profile.js";
import { Random } from "../../mcu-app/lib/random.js";
import { PROGRAM } from "../../mcu-app/main.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";

function profileAfter(store: Store, { setup }: Launch): Profile {
  return afterSetup(loadSaved(store, MASTERMIND), setup ?? {});
}

/** The length of Mastermind's codes, on a board that starts from this store with this launch. */
export function findCodeLength(store: Store, launch: Launch): number {
  return rulesInPlay(profileAfter(store, launch)).length;
}

/** Whether the player has to be asked before this launch's game takes the place of the saved one. */
export function wouldEndGame(store: Store, launch: Launch): boolean {
  return profileAfter(store, launch).offer !== undefined;
}

/** The launch, with the question answered yes. */
export function endingSavedGame(launch: Launch): Launch {
  return launch.setup ? { ...launch, setup: { ...launch.setup, endsSavedGame: true } } : launch;
}

function setUpMastermind(saved: Profile, setup: Setup, seed: number | undefined): Profile {
  let profile = afterSetup(saved, setup);
  const rules = rulesOf(profile);
  if (!profile.match && seed !== undefined)
    profile = afterSetup(profile, { rules, secret: drawSecret(rules, new Random(seed)) });
  return { ...profile, settings: { ...profile.settings, rules } };
}

/** A seed fixes the first secret or layout. A game under way stays, unless the setup ends it. */
export function saveLaunch(store: Store, launch: Launch, parts: Partial<Choices> = {}): void {
  const { language, seed, setup } = launch;
  const game = PROGRAM.games.find(({ name }) => name === launch.game);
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

/** What a link may ask for: "?secret=9347", "?lang=sk", "?game=noughts". */
import type { Launch } from "../../../mcu-app/console/game.js";
import type { Program } from "../../../mcu-app/console/program.js";
import { SAVED_CHOICES } from "../../../mcu-app/console/settings.js";
import { fill, LANGUAGES, type Text } from "../../../mcu-app/console/text.js";
import type { Store } from "../../../mcu-app/drivers/io.js";
import { MASTERMIND } from "../../../mcu-app/games/mastermind/index.js";
import { DEFAULT_RULES, findSecretFault } from "../../../mcu-app/games/mastermind/rules/rules.js";
import { changeSaved, loadSaved } from "../../../sim/saved.js";
import { saveLaunch } from "../launch.js";
import { SECRET_FAULTS, TEXTS } from "./texts.js";

interface Link {
  launch: Launch;
  readonly faults: Text[];
}

/** It is taken off the address, so that a reload goes on from what the player has done since. */
function takeParameter(name: string): string | undefined {
  const address = new URL(location.href);
  const value = address.searchParams.get(name) ?? undefined;
  address.searchParams.delete(name);
  history.replaceState(null, "", address);
  return value;
}

function takeChoice<Choice extends string>(
  link: Link,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const value = takeParameter(name);
  const choice = choices.find((known) => known === value);
  if (value !== undefined && !choice)
    link.faults.push(fill(TEXTS.badChoice, name, choices.join(", ")));
  return choice;
}

/** If a game is under way, it stays in the store, and the board asks. */
function followSecret(link: Link, store: Store, secret: string): void {
  const { name } = MASTERMIND;
  const { rules } = loadSaved(store, MASTERMIND).settings;
  const fault = findSecretFault(rules, secret);
  const isForAnotherGame = (link.launch.game ?? name) !== name;
  if (isForAnotherGame || fault) {
    link.faults.push(fault ? SECRET_FAULTS[fault] : TEXTS.secretOfAnotherGame);
    return;
  }
  const launch = { game: name, setup: { secret, rules } };
  // A reload before the first guess has to find the secret too.
  saveLaunch(store, launch);
  link.launch = { ...link.launch, ...launch };
}

/** A student's program saves nothing, so its secret stays in the address for the next reload. */
function followExerciseLink(): Link {
  const secret = new URL(location.href).searchParams.get("secret");
  const fault = secret !== null && findSecretFault(DEFAULT_RULES, secret);
  if (fault) return { launch: {}, faults: [SECRET_FAULTS[fault]] };
  return { launch: { setup: { secret: secret ?? undefined } }, faults: [] };
}

/** A language and a secret are saved, as if chosen in the menu. Call it before the power is on. */
export function followLink(store: Store, { games, hasFreeWording }: Program): Link {
  if (hasFreeWording) return followExerciseLink();
  const link: Link = { launch: {}, faults: [] };
  const language = takeChoice(link, "lang", LANGUAGES);
  const game = takeChoice(
    link,
    "game",
    games.map(({ name }) => name),
  );
  const secret = takeParameter("secret");
  if (game) link.launch = { game, skipsWelcome: true };
  if (language && !changeSaved(store, SAVED_CHOICES, (saved) => ({ ...saved, language })))
    link.launch = { ...link.launch, language };
  if (secret !== undefined) followSecret(link, store, secret);
  return link;
}

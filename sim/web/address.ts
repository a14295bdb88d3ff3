/** What a link may ask for: "?secret=9347", "?lang=sk", "?game=noughts". */
import type { Launch } from "../../mcu-app/console/game.js";
import { SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import { fill, LANGUAGES, lines, type Text } from "../../mcu-app/console/text.js";
import type { Store } from "../../mcu-app/drivers/io.js";
import { MASTERMIND } from "../../mcu-app/games/mastermind/index.js";
import { DEFAULT_RULES, findSecretFault } from "../../mcu-app/games/mastermind/rules/rules.js";
import { GAMES, PROGRAM } from "../../mcu-app/main.js";
import type { LiveBoard } from "../live/live-board.js";
import { changeSaved, loadSaved, saveSecret, weighSecret } from "../saved.js";
import { find } from "./elements.js";
import { SECRET_FAULTS, TEXTS } from "./texts.js";

interface Link {
  /** What is not saved: the game to open, and anything that the browser has refused to keep. */
  launch: Launch;
  readonly faults: Text[];
  /** A secret that would end a game under way, and so waits for the player's word. */
  offeredSecret?: string;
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

function followSecret(link: Link, store: Store, secret: string): void {
  const { name } = MASTERMIND;
  const { rules } = loadSaved(store, MASTERMIND).settings;
  const fault = findSecretFault(rules, secret);
  const isForAnotherGame = (link.launch.game ?? name) !== name;
  if (isForAnotherGame || fault) {
    link.faults.push(fault ? SECRET_FAULTS[fault] : TEXTS.secretOfAnotherGame);
    return;
  }
  const weight = weighSecret(store, secret);
  link.launch = { ...link.launch, game: name };
  if (weight === "endsGame") link.offeredSecret = secret;
  else if (weight === "free" && !saveSecret(store, secret))
    link.launch = { ...link.launch, setup: { secret, rules } };
}

/** A student's program saves nothing, so its secret stays in the address for the next reload. */
function followExerciseLink(): Link {
  const secret = new URL(location.href).searchParams.get("secret");
  const fault = secret !== null && findSecretFault(DEFAULT_RULES, secret);
  if (fault) return { launch: {}, faults: [SECRET_FAULTS[fault]] };
  return { launch: { setup: { secret: secret ?? undefined } }, faults: [] };
}

/** A language and a secret are saved, as if chosen in the menu. Call it before the power is on. */
export function followLink(store: Store): Link {
  if (PROGRAM.hasFreeWording) return followExerciseLink();
  const link: Link = { launch: {}, faults: [] };
  const language = takeChoice(link, "lang", LANGUAGES);
  const game = takeChoice(
    link,
    "game",
    GAMES.map(({ name }) => name),
  );
  const secret = takeParameter("secret");
  if (game) link.launch = { game, skipsWelcome: true };
  if (language && !changeSaved(store, SAVED_CHOICES, (saved) => ({ ...saved, language })))
    link.launch = { ...link.launch, language };
  if (secret !== undefined) followSecret(link, store, secret);
  return link;
}

/** Says what was wrong with the link, and asks about its secret. */
export function presentLink({ faults, offeredSecret }: Link, live: LiveBoard, store: Store): void {
  if (faults.length > 0) live.tell(lines(...faults), Number.POSITIVE_INFINITY);
  if (offeredSecret === undefined) return;
  const question = find<HTMLDialogElement>("#question");
  question.showModal();
  find("#take-link").addEventListener("click", () => {
    live.setPower(false);
    saveSecret(store, offeredSecret);
    live.setPower(true);
  });
}

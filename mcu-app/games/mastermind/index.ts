/** Mastermind: break a secret code from the scores of your guesses. docs/playing.md has it all. */
import type { Game } from "../../console/game.js";
import { fill, type Text } from "../../console/text.js";
import { TEXTS as CONSOLE_TEXTS } from "../../console/texts.js";
import { freeze } from "../../lib/freeze.js";
import { startClassic } from "./modes/classic.js";
import { resume } from "./modes/resume.js";
import { isUnderWay } from "./rules/match.js";
import { afterSetup, NEW_PROFILE, type Profile, rulesOf, statisticsOf } from "./rules/profile.js";
import { readProfile, writeProfile } from "./saved.js";
import { menu } from "./screens/menu.js";
import { pageOptions } from "./screens/options.js";
import { TEXTS } from "./texts.js";

export const MASTERMIND: Game<Profile> = freeze<Game<Profile>>({
  number: 1,
  name: "mastermind",
  title: "Mastermind",
  help: TEXTS.help,
  welcome: { greeting: TEXTS.welcome, goal: TEXTS.goal },
  fresh: NEW_PROFILE,
  write: writeProfile,
  read: readProfile,
  isUnderWay: ({ match }: Profile): boolean => match !== undefined && isUnderWay(match),
  best: (profile: Profile): Text =>
    fill(CONSOLE_TEXTS.best, statisticsOf(profile, rulesOf(profile).length).best || "-"),
  open: resume,
  restart: startClassic,
  options: pageOptions,
  menu,
  setUp: afterSetup,
});

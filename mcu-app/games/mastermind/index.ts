/** Mastermind: break a secret code from the scores of your guesses. docs/playing.md has it all. */
import { fill, freeze, type Game, PHRASES, type Text } from "../../console/index.js";
import { startClassic } from "./modes/classic.js";
import { resume } from "./modes/resume.js";
import { isUnderWay } from "./rules/match.js";
import { afterSetup, NEW_PROFILE, type Profile, rulesOf, statisticsOf } from "./rules/profile.js";
import { readProfile, writeProfile } from "./saved.js";
import { menu } from "./screens/menu.js";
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
    fill(PHRASES.best, statisticsOf(profile, rulesOf(profile).length).best || "-"),
  open: resume,
  restart: startClassic,
  menu,
  setUp: afterSetup,
});

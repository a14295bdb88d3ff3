/** Noughts and crosses, from 3 by 3 to 9 by 9. docs/noughts.md has the rules and the buttons. */
import {
  fill,
  freeze,
  type Game,
  PHRASES,
  type Screen,
  type Shell,
  type Text,
} from "../../console/index.js";
import { FRESH, readState, replay, type State, writeState } from "./saved.js";
import { options } from "./screens/options.js";
import { introScreen, matchScreen } from "./screens/play.js";
import { TEXTS } from "./texts.js";

export const NOUGHTS: Game<State> = freeze<Game<State>>({
  number: 2,
  name: "noughts",
  title: TEXTS.title,
  help: TEXTS.help,
  welcome: { greeting: TEXTS.welcome, goal: TEXTS.goal },
  fresh: FRESH,
  write: writeState,
  read: readState,
  isUnderWay: ({ game }: State): boolean => game !== undefined,
  best({ best }: State): Text {
    if (!best) return fill(PHRASES.best, "-");
    return fill(best.isWin ? TEXTS.beat : TEXTS.drew, TEXTS[best.level]);
  },
  open(shell: Shell<State>): Screen {
    const { game } = shell.state;
    return game ? matchScreen(shell, replay(game)) : introScreen(shell);
  },
  restart(shell: Shell<State>): Screen {
    if (shell.state.game) shell.save({ ...shell.state, game: undefined });
    return introScreen(shell);
  },
  options,
});

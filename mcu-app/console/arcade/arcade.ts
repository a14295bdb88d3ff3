/** Makes a game out of levels and rules. docs/games.md explains it by example. */
import { freeze } from "../../lib/freeze.js";
import { freezeTasks } from "../../lib/task.js";
import { type Game, type LevelName, type Outcome, type Shell, UNNUMBERED } from "../game.js";
import type { Screen, Screens } from "../screen.js";
import { fill, type Text } from "../text.js";
import { TEXTS } from "../texts.js";
import { buttonsCard } from "./card.js";
import type { Arcade, Play } from "./definition.js";
import {
  afterRound,
  levelOf,
  NO_PROGRESS,
  type Progress,
  readProgress,
  withSeed,
  writeProgress,
} from "./progress.js";
import { resultScreen } from "./result.js";
import { roundScreen } from "./round.js";
import { ARCADE_TEXTS } from "./texts.js";

export interface ArcadeGame<Level = unknown> extends Game<Progress> {
  /** What it was made from, for tests and tools. */
  readonly arcade: Arcade<Level>;
}

export function arcadeGame<Level>(definition: Arcade<Level>): ArcadeGame<Level> {
  const arcade = freeze(definition);
  if (arcade.prove) freezeTasks(arcade.prove);
  return freeze<ArcadeGame<Level>>({
    arcade,
    number: arcade.number ?? UNNUMBERED,
    name: arcade.name,
    title: arcade.title,
    help: arcade.help,
    fresh: NO_PROGRESS,
    write: writeProgress,
    read: readProgress,
    withSeed,
    isUnderWay: ({ level }: Progress): boolean => level > 1,
    best: ({ best }: Progress): Text => fill(TEXTS.best, best || "-"),
    open: (shell: Shell<Progress>): Screen => firstCard(arcade, shell),
    restart(shell: Shell<Progress>): Screen {
      shell.save({ ...shell.state, level: 1, score: 0 });
      return firstCard(arcade, shell);
    },
    challenge: (screens, level, onOver, onDecided): Screen =>
      challenge(arcade, screens, level, onOver, onDecided),
  });
}

function firstCard<Level>(arcade: Arcade<Level>, shell: Shell<Progress>): Screen {
  const prompt = fill(ARCADE_TEXTS.enterPlaysLevel, shell.state.level);
  return buttonsCard(arcade, prompt, () => shell.replace(nextRound(arcade, shell)));
}

function nextRound<Level>(arcade: Arcade<Level>, shell: Shell<Progress>): Screen {
  return roundScreen(arcade, shell, levelOf(shell.state), (play: Play): Screen => {
    const before = shell.state;
    const { progress, score } = afterRound(before, play);
    shell.save(progress);
    const remark = score > before.best ? TEXTS.newBest : fill(TEXTS.best, before.best);
    const prompt = play.isWon
      ? fill(ARCADE_TEXTS.enterPlaysLevel, progress.level)
      : ARCADE_TEXTS.enterTriesAgain;
    return resultScreen(play, { standing: { total: score, remark }, prompt }, () =>
      shell.replace(nextRound(arcade, shell)),
    );
  });
}

function challenge<Level>(
  arcade: Arcade<Level>,
  screens: Screens,
  level: LevelName,
  onOver: (outcome: Outcome) => void,
  onDecided?: (outcome: Outcome) => void,
): Screen {
  function result(play: Play): Screen {
    const { isWon, score } = play;
    onDecided?.({ isWon, score });
    return resultScreen(play, { prompt: TEXTS.enterGoesOn }, (): void => {
      screens.pop();
      onOver({ isWon, score });
    });
  }
  return buttonsCard(arcade, ARCADE_TEXTS.enterStarts, () =>
    screens.replace(roundScreen(arcade, screens, level, result)),
  );
}

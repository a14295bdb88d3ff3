import type { LevelName } from "../game.js";
import type { Screen, Screens } from "../screen.js";
import { thinking } from "../screens/thinking.js";
import type { Arcade, Play } from "./definition.js";
import { makeLevel } from "./levels.js";
import { Stage } from "./stage.js";

/** Makes a level, counts down and plays it. The screen that `onOver` gives then takes its place. */
export function roundScreen<Level>(
  arcade: Arcade<Level>,
  screens: Screens,
  name: LevelName,
  onOver: (play: Play) => Screen,
): Screen {
  const { display } = screens;
  return thinking(makeLevel(arcade, name, display), (level: Level): void => {
    const play = arcade.play(level, display);
    screens.replace(new Stage(play, () => screens.replace(onOver(play))));
  });
}

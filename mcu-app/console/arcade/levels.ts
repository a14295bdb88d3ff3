import { firstProved } from "../../lib/proved.js";
import { Random } from "../../lib/random.js";
import { freezeTasks, type Task } from "../../lib/task.js";
import type { LevelName } from "../game.js";
import type { DisplaySize } from "../screen.js";
import { type Arcade, HARDEST } from "./definition.js";

/** The first level of this name that the game's prover takes. */
export function* makeLevel<Level>(
  arcade: Arcade<Level>,
  { difficulty, number }: LevelName,
  display: DisplaySize,
): Task<Level> {
  const random = new Random(number * HARDEST + difficulty);
  const draw = (): Level => arcade.generate(random, difficulty, display);
  const prove = arcade.prove?.bind(arcade);
  if (!prove) return draw();
  const name = `level ${number} at difficulty ${difficulty}`;
  return yield* firstProved(name, draw, (level) => prove(level, display));
}

freezeTasks(makeLevel);

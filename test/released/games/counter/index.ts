/** The game of turns in the manual of release 1.0.0, with its story's round. Never update it. */
import type { Frame } from "../../console/frame.js";
import type { Game, Shell } from "../../console/game.js";
import type { Key, Screen } from "../../console/screen.js";
import { fill, type Text } from "../../console/text.js";
import type { Reader, Writer } from "../../lib/bytes.js";
import { freeze } from "../../lib/freeze.js";

function playReflex(shell: Shell<number>): void {
  const reflex = shell.games.find(({ name }) => name === "reflex");
  const round = reflex?.challenge?.(shell, { difficulty: 3, number: 17 }, ({ isWon, score }) =>
    shell.save(isWon ? score : 200),
  );
  if (round) shell.push(round);
}

function counter(shell: Shell<number>): Screen {
  return {
    draw(frame: Frame): void {
      frame.top = fill("Count: %1", shell.state);
      frame.bottom = "ENTER: one more";
    },
    press(key: Key): void {
      if (key === "enter") shell.save(Math.min(255, shell.state + 1));
      if (key === 2) playReflex(shell);
    },
  };
}

export const COUNTER: Game<number> = freeze<Game<number>>({
  number: 101, // one that no other game has
  name: "counter",
  title: "Counter",
  help: "Press ENTER.",
  fresh: 0, // the state while nothing is saved
  write: (count: number, out: Writer): void => out.number(count),
  read: (input: Reader): number => input.number(), // throw at what cannot be
  isUnderWay: (count: number): boolean => count > 0, // whether "New game" has to ask
  best: (count: number): Text => fill("Best: %1", count),
  open: counter,
  restart(shell: Shell<number>): Screen {
    shell.save(0);
    return counter(shell);
  },
});

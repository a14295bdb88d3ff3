/** Example: fly through a field of rocks. Change anything, and play it again. */
import {
  arcadeGame,
  type Button,
  type Frame,
  GREEN,
  LED_COUNT,
  lit,
  type Play,
  type Random,
  sheet,
} from "../../console/index.js";

// Two pictures, side by side. Where dots cannot be shown, they appear as > and o.
export const [SHIP, ROCK] = sheet(
  ">o",
  `..... .....
   #.... .###.
   ###.. ##.##
   ##### #####
   ###.. #.###
   #.... .###.`,
);

const ROCK_COUNT = 12;
/** In cells, from the ship to the first rock and from each rock to the next. */
const FIRST_ROCK = 8;
const ROCK_GAP = 3;

interface Level {
  readonly stepMs: number;
  /** The row that each rock is in. */
  readonly rocks: readonly number[];
}

/** Makes up a level. The difficulty goes from 1 to 10. */
function generate(random: Random, difficulty: number): Level {
  const rocks = Array.from({ length: ROCK_COUNT }, () => random.below(2));
  return { stepMs: 325 - 20 * difficulty, rocks };
}

/** One round. The console calls its three methods. */
class Flight implements Play {
  readonly stepMs: number;
  isOver = false;
  isWon = false;
  /** Rocks passed. */
  score = 0;
  readonly #rocks: readonly number[];
  #row = 0;
  #nextRockColumn = FIRST_ROCK;

  constructor({ stepMs, rocks }: Level) {
    this.stepMs = stepMs;
    this.#rocks = rocks;
  }

  /** Moves the world on, once in every `stepMs` milliseconds. */
  step(): void {
    if (--this.#nextRockColumn > 0) return;
    if (this.#rocks[this.score] === this.#row) {
      this.isOver = true;
      return;
    }
    this.score++;
    this.#nextRockColumn = ROCK_GAP;
    this.isWon = this.score === ROCK_COUNT;
    this.isOver = this.isWon;
  }

  /** A button has gone down, or come up. */
  button(button: Button, isDown: boolean): void {
    if (isDown && button === 2) this.#row = 0;
    if (isDown && button === 3) this.#row = 1;
  }

  /** Fills in a blank frame, which has two rows or four. */
  draw(frame: Frame): void {
    const top = frame.rows / 2 - 1;
    frame.drawSprite(0, top + this.#row, SHIP);
    for (let rock = this.score; rock < ROCK_COUNT; rock++) {
      const column = this.#nextRockColumn + (rock - this.score) * ROCK_GAP;
      frame.drawSprite(column, top + this.#rocks[rock], ROCK);
    }
    for (let led = 0; led * ROCK_COUNT < this.score * LED_COUNT; led++)
      frame.leds |= lit(led, GREEN);
  }
}

export const EXAMPLE = arcadeGame({
  number: 255,
  name: "example",
  title: "Example",
  help: "Fly past all the rocks. Button 2 goes up, and 3 down. The LEDs show how far you are.",
  buttons: "2:up 3:down",
  legend: [
    [SHIP, "you"],
    [ROCK, "keep clear"],
  ],
  generate,
  play: (level: Level): Play => new Flight(level),
});

/** What `npm run new-game` wrote in release 1.0.0, with the proof from its manual. Never update it. */
import { type ArcadeGame, arcadeGame } from "../../console/arcade/arcade.js";
import type { Play } from "../../console/arcade/definition.js";
import type { Frame } from "../../console/frame.js";
import { GREEN, LED_COUNT, lit } from "../../console/lights.js";
import type { Button } from "../../console/screen.js";
import { type Sprite, sprite } from "../../console/sprite.js";
import type { Random } from "../../lib/random.js";
import type { Task } from "../../lib/task.js";

const SHIP: Sprite = sprite(
  ">",
  `.....
   #....
   ###..
   #####
   ###..
   #....
   .....
   .....`,
);

export const ROCK: Sprite = sprite(
  "o",
  `.....
   .###.
   ##.##
   #####
   #.###
   .###.
   .....
   .....`,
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

function generate(random: Random, difficulty: number): Level {
  const rocks = Array.from({ length: ROCK_COUNT }, () => random.below(2));
  return { stepMs: 325 - 20 * difficulty, rocks };
}

/** Its methods run in real time, and so make no object, array or string. */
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

  button(button: Button, isDown: boolean): void {
    if (isDown && button === 2) this.#row = 0;
    if (isDown && button === 3) this.#row = 1;
  }

  draw(frame: Frame): void {
    const top = (frame.rows - 2) >> 1;
    frame.drawSprite(0, top + this.#row, SHIP);
    for (let rock = this.score; rock < ROCK_COUNT; rock++) {
      const column = this.#nextRockColumn + (rock - this.score) * ROCK_GAP;
      frame.drawSprite(column, top + this.#rocks[rock], ROCK);
    }
    for (let led = 0; led * ROCK_COUNT < this.score * LED_COUNT; led++)
      frame.leds |= lit(led, GREEN);
  }
}

function* prove(level: Level): Task<boolean> {
  const flight = new Flight(level);
  while (!flight.isOver) {
    flight.button(level.rocks[flight.score] === 0 ? 3 : 2, true); // make for the free row
    flight.step();
    yield; // the board serves its buttons here
  }
  return flight.isWon;
}

export const SPACE_RACE_GAME: ArcadeGame<Level> = arcadeGame({
  number: 100,
  name: "space-race",
  title: "Space race",
  help: "Fly past all the rocks. Button 2 goes up, and 3 down. The LEDs show how far you are.",
  buttons: "2:up 3:down",
  legend: [
    [SHIP, "you"],
    [ROCK, "keep clear"],
  ],
  generate,
  prove,
  play: (level: Level): Play => new Flight(level),
});

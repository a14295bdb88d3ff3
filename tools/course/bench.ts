import { PICO_WIRING } from "../../mcu-app/boards/wiring.js";
import type { Launch } from "../../mcu-app/console/game.js";
import type { Host, Program } from "../../mcu-app/console/program.js";
import type { LcdSize } from "../../mcu-app/drivers/wiring.js";
import { ProgramError } from "../../mcu-app/exercise/loader.js";
import { type Exercise, Runtime } from "../../mcu-app/exercise/runtime.js";
import { PROGRAM } from "../../mcu-app/main.js";
import type { Board } from "../../sim/board.js";
import { Breadboard } from "../../sim/parts/breadboard.js";
import type { LedColour } from "../../sim/parts/led.js";
import { KeyScript } from "../../sim/script/keys.js";
import { Player } from "../../sim/script/player.js";
import { takeSnapshot } from "../../sim/snapshot.js";
import { VirtualBoard } from "../../sim/virtual-board.js";

/** Time for a whole screen to reach the display. */
const DRAWING_MS = 60;

interface BenchSetup {
  /** Without one, the firmware runs. */
  readonly exercise?: Exercise;
  /** Whether the exercise's main() runs. If not, only the display is started. */
  readonly runsMain?: boolean;
  /** One with a user's game, in the place of the usual one. */
  readonly firmware?: Program;
  readonly lcd?: LcdSize;
  readonly launch?: Launch;
}

/** A board that is switched on, for tests. What its program throws, it throws. */
export class Bench {
  readonly parts: Breadboard;
  readonly #board: Board;
  readonly #player: Player;
  #runtime: Runtime | undefined;
  #error: unknown;

  constructor({ exercise, runsMain, firmware = PROGRAM, lcd = "16x2", launch }: BenchSetup) {
    this.parts = new Breadboard({ ...PICO_WIRING, lcd });
    const program: Program | undefined = exercise && {
      games: [],
      hasFreeWording: true,
      start: (host: Host): Runtime => {
        this.#runtime = new Runtime(host, exercise);
        if (runsMain) this.#runtime.startMain();
        else this.#runtime.startDisplay();
        return this.#runtime;
      },
    };
    const onError = (error: unknown): void => {
      // Its message has the student's line, and its stack only the board's insides.
      if (error instanceof ProgramError) error.stack = `${error}`;
      this.#error ??= error;
    };
    this.#board = new VirtualBoard(this.parts, { program: program ?? firmware, launch, onError });
    this.#player = new Player(this.#board);
    this.#act(() => this.#player.switchOn());
  }

  get rows(): string[] {
    return takeSnapshot(this.parts).lcd.map((row) => row.trimEnd());
  }

  get leds(): LedColour[] {
    return this.parts.leds.map((led) => led.colour);
  }

  play(keys: string): void {
    for (const key of KeyScript.of(keys)) this.#act(() => this.#player.play(key));
  }

  wait(durationMs: number): void {
    this.#act(() => this.#board.advance(durationMs));
  }

  call(name: string, ...values: unknown[]): unknown {
    const runtime = this.#runtime;
    if (!runtime) throw new TypeError("only an exercise has functions to call");
    const result = this.#act(() => runtime.call(name, values));
    this.wait(DRAWING_MS);
    return result;
  }

  /** A crash also makes a key such as "=1234" fail, and is the better thing to be told of. */
  #act<Result>(action: () => Result): Result {
    let result: Result;
    try {
      result = action();
    } catch (error) {
      throw this.#error ?? error;
    }
    if (this.#error !== undefined) throw this.#error;
    return result;
  }
}

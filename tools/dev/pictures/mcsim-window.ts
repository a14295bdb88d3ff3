/** Real mcsim on a virtual X display: clicks it with xdotool, and reads it off screenshots. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { BOARD, BOARD_COLOUR, buttonCentre, type Point } from "../../../sim/mcsim/layout.js";
import { openMcsim } from "../../sdk/mcsim.js";
import { findOnPath } from "../../sdk/requirements.js";
import { colourAt, readMockup } from "./read-mockup.js";

const PATIENCE_MS = 20_000;

export function describeMissingX(): string | undefined {
  const missing = ["Xvfb", "xdotool", "import"].filter((name) => !findOnPath(name));
  return missing.length > 0
    ? `not on the PATH: ${missing.join(", ")} (import is ImageMagick's)`
    : undefined;
}

async function end(child: ChildProcess | undefined): Promise<void> {
  if (child?.exitCode === null && child.signalCode === null && child.kill())
    await once(child, "exit");
}

export class McsimWindow {
  /** Which display `expect` looks for. */
  columns: 16 | 20 = 16;
  #xvfb: ChildProcess | undefined;
  #mcsim: ChildProcess | undefined;
  #env: NodeJS.ProcessEnv = {};
  #corner: Point = { x: 0, y: 0 };

  /** `home` keeps mcsim's own preferences apart from the user's. */
  async open(
    paths: readonly string[],
    home: string,
    variables: NodeJS.ProcessEnv = {},
  ): Promise<void> {
    this.#xvfb = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [number] = await once(this.#xvfb.stdout as Readable, "data");
    this.#env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${Number(number)}`,
      NO_AT_BRIDGE: "1",
      ...variables,
    };
    this.#mcsim = openMcsim(paths, this.#env);
    await this.#until("the board", () => this.#findBoard());
  }

  async close(): Promise<void> {
    await end(this.#mcsim);
    await end(this.#xvfb);
  }

  /** Waits for the top row, the bottom row and the LEDs, or as many of them as are given. */
  expect(...wanted: string[]): Promise<void> {
    return this.#until(wanted.join(" | "), () => {
      const shown = readMockup(this.shootBoard(), this.columns);
      return wanted.every((part, at) => part === shown[at]);
    });
  }

  expectColour(place: Point, colour: string): Promise<void> {
    return this.#until(colour, () => colourAt(this.shootBoard(), place) === colour);
  }

  async #until(what: string, isThere: () => boolean): Promise<void> {
    for (const start = Date.now(); !isThere(); await sleep(50)) {
      if (Date.now() - start > PATIENCE_MS) throw new Error(`mcsim did not come to show ${what}`);
    }
  }

  click({ x, y }: Point, heldMs = 0): void {
    const place = [this.#corner.x + x, this.#corner.y + y].map(String);
    execFileSync(
      "xdotool",
      [
        "mousemove",
        ...place,
        "mousedown",
        "1",
        "sleep",
        `${heldMs / 1000}`,
        "mouseup",
        "1",
        "sleep",
        "0.03",
      ],
      { env: this.#env },
    );
  }

  /** Buttons are 0 to 3, and 4 for ENTER. */
  press(button: number, heldMs = 0): void {
    this.click(buttonCentre(button), heldMs);
  }

  /** Raises each digit from 0. */
  dial(guess: string, afterPress?: () => void): void {
    [...guess].forEach((digit, place) => {
      for (let press = 0; press < Number(digit); press++) {
        this.press(place);
        afterPress?.();
      }
    });
  }

  shootWindow(): PNG {
    return PNG.sync.read(
      execFileSync("import", ["-silent", "-window", "root", "-quality", "10", "png24:-"], {
        env: this.#env,
      }),
    );
  }

  shootBoard(): PNG {
    const board = new PNG({ width: BOARD.width, height: BOARD.height });
    PNG.bitblt(
      this.shootWindow(),
      board,
      this.#corner.x,
      this.#corner.y,
      BOARD.width,
      BOARD.height,
      0,
      0,
    );
    return board;
  }

  #findBoard(): boolean {
    const picture = this.shootWindow();
    let [left, top] = [picture.width, picture.height];
    for (let y = 0; y < picture.height; y++) {
      for (let x = 0; x < picture.width; x++) {
        if (colourAt(picture, { x, y }) === BOARD_COLOUR)
          [left, top] = [Math.min(left, x), Math.min(top, y)];
      }
    }
    this.#corner = { x: left, y: top };
    return left + BOARD.width <= picture.width && top + BOARD.height <= picture.height;
  }
}

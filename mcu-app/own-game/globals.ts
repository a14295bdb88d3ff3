import type { Host } from "../console/program.js";
import { createConsole, defineDate, type Log } from "../exercise/globals.js";
import type { Guard } from "../exercise/guard.js";
import type { Globals } from "../exercise/loader.js";
import { Random } from "../lib/random.js";

const FRACTIONS = 1 << 30;

/** The engine's own `Math.random` repeats itself at every start of a Pico, and takes no seed. */
function createMath({ clock, launch }: Host): Math {
  const random = new Random(launch?.seed ?? 0);
  function drawFraction(): number {
    if (launch?.seed === undefined) random.stir(clock.noise());
    return random.below(FRACTIONS) / FRACTIONS;
  }
  return Object.create(Math, { random: { value: drawFraction } });
}

/** Code that ran outside the console's turns would have nothing to catch its exceptions. */
function refuseWaiting(): never {
  throw new Error("a game cannot wait: count the time in step() or advance()");
}

/** What a user's game gets in the place of the engine's own globals. */
export function createGlobals(host: Host, guard: Guard, log: Log | undefined): Globals {
  const { clock } = host;
  const startTicks = clock.ticks();
  const globals = {
    Math: createMath(host),
    Date: defineDate(() => (clock.ticks() - startTicks) >>> 0),
    console: createConsole(log),
    Promise: refuseWaiting,
    setTimeout: refuseWaiting,
    setInterval: refuseWaiting,
    $step: guard.step,
    $drop(): void {},
  };
  return globals;
}

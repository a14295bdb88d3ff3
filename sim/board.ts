import type { Program } from "../mcu-app/console/program.js";
import type { Status } from "../mcu-app/console/status.js";
import type { Breadboard } from "./parts/breadboard.js";

/** A breadboard with a processor on it: the virtual one, or the emulated RP2040. */
export interface Board {
  readonly parts: Breadboard;
  /** What it runs. A real image cannot be asked. */
  readonly program?: Program;
  /** As it last was with the power on. A real image cannot be asked. */
  readonly status?: Status;
  /** For a player who looks away. A real image cannot be told. */
  pause?(): void;
  powerOn(): void;
  powerOff(): void;
  /** Restarts the processor alone, as its reset button does. The LCD keeps its state. */
  reset(): void;
  advance(durationMs: number): void;
}

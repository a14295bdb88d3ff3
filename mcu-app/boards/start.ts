/** The entry on a real board: it hands the SDK's IO classes, timer and store to the firmware. */
import Debug from "debug";
import config from "mc/config";
import type { Host } from "../console/program.js";
import type { Clock, PinLog, Store } from "../drivers/io.js";
import type { Wiring } from "../drivers/wiring.js";
import { PROGRAM } from "../main.js";
import { sdkClock } from "./clock.js";
import { SDK_IO } from "./io-classes.js";
import { showStop } from "./stopped.js";
import { traceError } from "./trace-error.js";

/** What differs from chip to chip. The manifest starts boards/pico.ts or boards/esp32.ts. */
interface Chip {
  readonly defaultWiring: Wiring;
  readonly store: Store;
  readonly noise: Clock["noise"];
  readonly pinLog?: PinLog;
  /** Why the last run ended, if it was the program's doing. */
  readonly stopReason?: string;
}

export function main({ defaultWiring, store, noise, pinLog, stopReason }: Chip): void {
  const host: Host = {
    io: { ...SDK_IO, pinLog },
    clock: sdkClock(noise),
    store,
    onError: traceError,
    collectGarbage: (): void => Debug.gc(),
    wiring: (config.wiring as Wiring | undefined) ?? defaultWiring,
  };
  if (stopReason) showStop(host, stopReason);
  else PROGRAM.start(host);
}

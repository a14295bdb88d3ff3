/** The entry on a real board: it hands the SDK's IO classes, timer and store to the firmware. */
import Debug from "debug";
import config from "mc/config";
import type { Clock, PinLog, Store } from "../drivers/io.js";
import type { Wiring } from "../drivers/wiring.js";
import { PROGRAM } from "../main.js";
import { sdkClock } from "./clock.js";
import { SDK_IO } from "./io-classes.js";
import { traceError } from "./trace-error.js";

/** What differs from chip to chip. The manifest starts boards/pico.ts or boards/esp32.ts. */
interface Chip {
  readonly defaultWiring: Wiring;
  readonly store: Store;
  readonly noise: Clock["noise"];
  readonly pinLog?: PinLog;
}

export function main({ defaultWiring, store, noise, pinLog }: Chip): void {
  PROGRAM.start({
    io: { ...SDK_IO, pinLog },
    clock: sdkClock(noise),
    store,
    onError: traceError,
    collectGarbage: (): void => Debug.gc(),
    wiring: (config.wiring as Wiring | undefined) ?? defaultWiring,
  });
}

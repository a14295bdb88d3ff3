import storage from "embedded:storage/key-value";
import config from "mc/config";
import Time from "time";
import type { Store } from "../drivers/io.js";
import { keyValueStore } from "../storage/key-value-store.js";
import { main } from "./start.js";
import { ESP32_S3_WIRING, ESP32_WIRING } from "./wiring.js";

/** Two of ESP-IDF's reasons for a reset. */
const ESP_RST_SW = 3;
const ESP_RST_PANIC = 4;

type Domain = ReturnType<typeof storage.open>;

/** ESP-IDF replaces a key's value atomically, so the SDK's own store will do. */
function openStore(): Store {
  let domain: Domain | undefined;
  // Opened on first use, where a failure is caught: a throw at start-up would be a boot loop.
  function open(): Domain {
    domain ??= storage.open({ path: "mastermind" });
    return domain;
  }
  return keyValueStore({
    read: (key: string): unknown => open().read(key),
    write: (key: string, value: ArrayBuffer): void => open().write(key, value),
    delete: (key: string): void => open().delete(key),
  });
}

function readNoise(): number {
  return (Time.microseconds ?? 0) | 0;
}

/** The SDK's own C function. Its module around it has a table that is not frozen, and no typings. */
function readResetReason(this: unknown): number {
  return native("xs_esp32_reset_reason").call(this) as number;
}

/** When XS cannot go on, the SDK restarts the chip, and keeps no reason. Nothing else here does so. */
function explainStop(): string | undefined {
  const cause = readResetReason();
  return cause === ESP_RST_SW || cause === ESP_RST_PANIC ? "Out of memory?" : undefined;
}

export default function start(): void {
  // The manifest beside this file marks the S3 DevKitC's targets.
  const defaultWiring = config.isS3DevKit ? ESP32_S3_WIRING : ESP32_WIRING;
  main({ defaultWiring, store: openStore(), noise: readNoise, stopReason: explainStop() });
}

import { type PinLog, SLOT_BYTES, type Store } from "../drivers/io.js";
import type { Wiring } from "../drivers/wiring.js";
import { main } from "./start.js";
import { PICO_WIRING } from "./wiring.js";

const SECTOR_BYTES = 4096;

// These three are in pico-flash.c. In this very form, XS compiles each to the C function itself.
function readFlash(this: unknown, offset: number, buffer: Uint8Array): void {
  native("xs_mastermind_flash_read").call(this, offset, buffer);
}

function writeFlash(this: unknown, offset: number, bytes: Uint8Array): void {
  native("xs_mastermind_flash_write").call(this, offset, bytes);
}

function eraseFlash(this: unknown, offset: number, byteCount: number): void {
  native("xs_mastermind_flash_erase").call(this, offset, byteCount);
}

/** Raw flash, because the SDK's key-value store can lose any key in a power cut on this chip. */
function openStore(): Store {
  return {
    slotsPerSector: (SECTOR_BYTES / SLOT_BYTES) | 0,
    read: (slot: number, buffer: Uint8Array): void => readFlash(slot * SLOT_BYTES, buffer),
    write: (slot: number, bytes: Uint8Array): void => writeFlash(slot * SLOT_BYTES, bytes),
    erase: (sector: number): void => eraseFlash(sector * SECTOR_BYTES, SECTOR_BYTES),
  };
}

/** In pico-noise.c. */
function readNoise(this: unknown): number {
  return native("xs_mastermind_noise").call(this) as number;
}

// These two are in pico-pin-log.c.
function watchPins(this: unknown, pins: number): void {
  native("xs_mastermind_pin_log_watch").call(this, pins);
}

function takePinChange(this: unknown, entry: ArrayBufferLike): boolean {
  return native("xs_mastermind_pin_log_take").call(this, entry) as boolean;
}

function openPinLog(): PinLog {
  // The SDK hands C no typed array but one of bytes.
  return { watch: watchPins, take: (entry: Int32Array): boolean => takePinChange(entry.buffer) };
}

/** In pico-wiring.c. */
function readKitWiring(this: unknown): string {
  return native("xs_mastermind_wiring").call(this) as string;
}

/** In pico-stop.c. It gives XS's own words. */
function takeStopReason(this: unknown): string | undefined {
  return native("xs_mastermind_take_stop_reason").call(this) as string | undefined;
}

function explainStop(reason: string | undefined): string | undefined {
  if (reason === "memory full") return "Out of memory";
  if (reason?.endsWith("stack overflow")) return "Calls too deep";
  return reason && `Stopped: ${reason}`;
}

export default function start(): void {
  main({
    defaultWiring: (JSON.parse(readKitWiring()) as Wiring | null) ?? PICO_WIRING,
    store: openStore(),
    noise: readNoise,
    pinLog: openPinLog(),
    stopReason: explainStop(takeStopReason()),
  });
}

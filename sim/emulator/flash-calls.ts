import type { RP2040 } from "rp2040js";
import { SLOT_BYTES } from "../../mcu-app/drivers/io.js";
import { FLASH_BYTES, type Flash, SECTOR_BYTES } from "../parts/flash.js";
import { EmulatorError } from "./emulator-error.js";

/** The SDK's storage partition: the 64 KB below its preferences, which are at 0x1f8000. */
export const STORE_OFFSET = 0x1e8000;

/** A call waits for the chip in steps this long, and an interrupt can be served between two. */
const WAIT_STEP_US = 20;
/** Two of these make a breakpoint, so running from a busy flash chip stops the firmware. */
const BUSY_BYTE = 0xbe;
const BREAKPOINT_BYTES = 2;

const FUNCTION_TABLE_AT = 0x14;
const BREAKPOINT_THEN_RETURN: readonly number[] = [0xbe00, 0x4770];

/**
 * rp2040js has no flash chip, so the boot ROM's flash functions would hang. This stands in for
 * them, on the breadboard's flash, and returns a function to call at each breakpoint. That says
 * how much time is to pass, or nothing if the breakpoint is not one of these.
 */
export function serveFlashCalls(chip: RP2040, flash: Flash): () => number | undefined {
  const rom = new Uint16Array(chip.bootrom.buffer);
  const { registers } = chip.core;

  function storeOffset(): number {
    const offset = registers[0] - STORE_OFFSET;
    if (offset < 0 || offset >= FLASH_BYTES)
      throw new EmulatorError("the firmware wrote outside its store");
    return offset;
  }

  function program(): number {
    const bytes = Uint8Array.from({ length: registers[2] }, (_, at) =>
      chip.readUint8(registers[1] + at),
    );
    flash.write(storeOffset() / SLOT_BYTES, bytes);
    return flash.times.writeUs;
  }

  function erase(): number {
    flash.erase(storeOffset() / SECTOR_BYTES);
    return flash.times.eraseUs;
  }

  const nothing = (): number => 0;
  // By their two-letter codes in the ROM's table (RP2040 datasheet, 2.8.3.1.3).
  const calls: Record<string, () => number> = {
    RP: program,
    RE: erase,
    IF: nothing,
    EX: nothing,
    FC: nothing,
  };
  const callsByAddress = new Map<number, () => number>();
  for (let entry = rom[FUNCTION_TABLE_AT / 2] / 2; rom[entry] !== 0; entry += 2) {
    const call = calls[String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8)];
    if (!call) continue;
    const address = rom[entry + 1] & ~1;
    rom.set(BREAKPOINT_THEN_RETURN, address / 2);
    callsByAddress.set(address, call);
  }

  chip.flash.set(flash.bytes, STORE_OFFSET);
  const programBytes = chip.flash.subarray(0, STORE_OFFSET);
  let busy: { readonly untilNanos: number; readonly programBytes: Uint8Array } | undefined;
  return () => {
    const call = callsByAddress.get(chip.core.PC - BREAKPOINT_BYTES);
    if (!call) return undefined;
    if (!busy) {
      const durationUs = call();
      if (durationUs === 0) return 0;
      busy = {
        untilNanos: chip.clock.nanos + 1000 * durationUs,
        programBytes: programBytes.slice(),
      };
      programBytes.fill(BUSY_BYTE);
    }
    if (chip.clock.nanos < busy.untilNanos) {
      chip.core.PC -= BREAKPOINT_BYTES;
      return WAIT_STEP_US;
    }
    programBytes.set(busy.programBytes);
    chip.flash.set(flash.bytes, STORE_OFFSET);
    busy = undefined;
    return 0;
  };
}

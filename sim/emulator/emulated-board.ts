import { type RP2040, Simulator } from "rp2040js";
import type { Board } from "../board.js";
import type { Breadboard } from "../parts/breadboard.js";
import { connectI2c, connectPins } from "./connections.js";
import { EmulatorError } from "./emulator-error.js";
import { FlashCache } from "./flash-cache.js";
import { serveFlashCalls } from "./flash-calls.js";
import { QuickCore } from "./quick-core.js";
import { FLASH_START } from "./uf2.js";

const NANOS_PER_CYCLE = 8;
const NANOS_PER_MS = 1e6;
const TIMER_BASE = 0x40054000;
const WATCHDOG_BASE = 0x40058000;
const TIMER_RAW_LOW = 0x28;
/** Reads of the timer this close together, this many times in a row, are a loop that only waits. */
const POLL_GAP_NANOS = 12_000;
const POLLS_TO_SKIP = 12;
const SAMPLE_NANOS = 32_000;

/** The part of rp2040js's watchdog that a restart needs. */
interface Watchdog {
  readonly scratchData: Uint32Array;
  onWatchdogTrigger: () => void;
}

function watchdogOf(chip: RP2040): Watchdog {
  return chip.findPeripheral(WATCHDOG_BASE) as unknown as Watchdog;
}

/** Runs a firmware image on an emulated 125 MHz RP2040, and counts its cycles. */
export class EmulatedBoard implements Board {
  readonly parts: Breadboard;
  /** For a profile: it is called many times a millisecond. That changes none of the chip's timing. */
  onSample: ((chip: RP2040) => void) | undefined;
  /** Skipping would stretch a delay that ends between two milliseconds. The game has none. */
  skipsWaiting = true;

  readonly #image: Uint8Array;
  readonly #bootRom: Uint32Array;
  readonly #cache = new FlashCache();
  readonly #watchers = new Map<number, (chip: RP2040) => void>();
  #simulator: Simulator | undefined;
  #quickCore: QuickCore | undefined;
  #disconnect = (): void => {};
  #startUs = 0;
  #targetUs = 0;
  /** The inner loop runs up to this time on the chip's clock; a hook may bring it forward. */
  #untilNanos = 0;
  #polls = 0;
  /** A watchdog that has fired, until the chip has restarted. */
  #firedWatchdog: Watchdog | undefined;

  constructor(parts: Breadboard, image: Uint8Array, bootRom: Uint32Array) {
    this.parts = parts;
    this.#image = image;
    this.#bootRom = bootRom;
  }

  /** Calls `watcher` whenever the instruction at this address is about to run. */
  watch(address: number, watcher: (chip: RP2040) => void): void {
    this.#watchers.set(address, watcher);
    this.#quickCore?.stopAt(address);
  }

  powerOn(): void {
    this.parts.setPower(true);
    this.reset();
  }

  powerOff(): void {
    this.#disconnect();
    this.#simulator = undefined;
    this.parts.setPower(false);
  }

  reset(): void {
    const { parts } = this;
    this.#disconnect();
    parts.releasePins();
    const simulator = new Simulator();
    const chip = simulator.rp2040;
    this.#simulator = simulator;
    this.#startUs = parts.clock.nowUs;
    chip.logger = { debug(): void {}, info(): void {}, warn(): void {}, error(): void {} };
    chip.loadBootrom(this.#bootRom);
    chip.flash.set(this.#image);
    chip.core.PC = FLASH_START;
    this.#cache.empty();
    this.#cache.attach(chip);
    this.#quickCore = new QuickCore(chip, this.#cache);
    for (const address of this.#watchers.keys()) this.#quickCore.stopAt(address);

    const sync = (): void => parts.clock.advanceTo(this.#startUs + simulator.clock.nanos / 1000);
    this.#disconnect = connectPins(chip, parts, sync);
    connectI2c(chip, parts, sync);
    const serveFlashCall = serveFlashCalls(chip, parts.flash);
    chip.onBreak = (): void => {
      const durationUs = serveFlashCall();
      if (durationUs === undefined) {
        throw new EmulatorError(`the firmware stopped at 0x${chip.core.PC.toString(16)}`);
      }
      this.#cache.empty();
      this.#quickCore?.noteNewCode();
      simulator.clock.tick(durationUs * 1000);
      this.#untilNanos = 0;
    };
    const watchdog = watchdogOf(chip);
    // Its scratch registers outlast a restart that it has caused, and no other (datasheet, 4.7.4).
    watchdog.scratchData.set(this.#firedWatchdog?.scratchData ?? []);
    this.#firedWatchdog = undefined;
    watchdog.onWatchdogTrigger = (): void => {
      this.#firedWatchdog = watchdog;
      this.#untilNanos = 0;
    };
    if (this.skipsWaiting) this.#watchForPolling(simulator);
  }

  advance(durationMs: number): void {
    const { clock, flash } = this.parts;
    this.#targetUs += durationMs * 1000;
    while (clock.nowUs < this.#targetUs) {
      const stopUs = Math.min(this.#targetUs, clock.nextAppointmentUs);
      clock.advanceTo(this.#simulator ? this.#run(this.#simulator, stopUs) : stopUs);
      if (this.#firedWatchdog) this.reset();
      if (flash.hasLostPower) this.powerOff();
    }
  }

  /** Runs until about that time or sooner, and says what time it then is. */
  #run({ rp2040: chip, clock }: Simulator, stopUs: number): number {
    const { core } = chip;
    const quickCore = this.#quickCore as QuickCore;
    const cache = this.#cache;
    const { onSample } = this;
    const longestNanos = onSample ? SAMPLE_NANOS : NANOS_PER_MS;
    const stopNanos = Math.floor((stopUs - this.#startUs) * 1000) + 1;
    this.#untilNanos = stopNanos;
    // A pin may have moved since the last run, and then the chip is no longer just waiting.
    this.#polls = 0;
    while (clock.nanos < this.#untilNanos && !core.waiting) {
      const toAlarmNanos = clock.nanosToNextAlarm || NANOS_PER_MS;
      const calmNanos = Math.min(this.#untilNanos - clock.nanos, toAlarmNanos, longestNanos);
      let cycles = core.interruptsUpdated ? 0 : quickCore.run((calmNanos / NANOS_PER_CYCLE) | 0);
      if (cycles === 0) {
        this.#watchers.get(core.PC & ~1)?.(chip);
        cycles = core.executeInstruction() + cache.stallCycles;
        cache.stallCycles = 0;
      }
      clock.tick(cycles * NANOS_PER_CYCLE);
      onSample?.(chip);
    }
    if (this.#polls >= POLLS_TO_SKIP || core.waiting) {
      const toNextTick = NANOS_PER_MS - (clock.nanos % NANOS_PER_MS);
      const skip = Math.min(
        toNextTick,
        clock.nanosToNextAlarm || toNextTick,
        stopNanos - clock.nanos,
      );
      clock.tick(Math.max(skip, 0));
      onSample?.(chip);
    }
    return this.#startUs + clock.nanos / 1000;
  }

  /**
   * The SDK waits by reading the timer in a loop, for its next millisecond or for the I2C block.
   * Skipping to the next such moment makes the emulator much faster.
   */
  #watchForPolling({ rp2040: chip, clock }: Simulator): void {
    const timer = chip.findPeripheral(TIMER_BASE);
    const read = timer.readUint32.bind(timer);
    let lastNanos = 0;
    timer.readUint32 = (offset: number): number => {
      if (offset === TIMER_RAW_LOW) {
        this.#polls = clock.nanos - lastNanos < POLL_GAP_NANOS ? this.#polls + 1 : 0;
        lastNanos = clock.nanos;
        if (this.#polls >= POLLS_TO_SKIP) this.#untilNanos = 0;
      }
      return read(offset);
    };
  }
}

import type { Launch } from "../mcu-app/console/game.js";
import type { Program, Running } from "../mcu-app/console/program.js";
import type { Status } from "../mcu-app/console/status.js";
import type { Clock, Store } from "../mcu-app/drivers/io.js";
import type { Board } from "./board.js";
import type { Breadboard } from "./parts/breadboard.js";
import { createDigitalClasses } from "./parts/digital-class.js";
import { createI2cClass } from "./parts/i2c-class.js";
import { MessageQueue } from "./parts/message-queue.js";
import { VirtualPinLog } from "./parts/pin-log.js";
import { createPwmClass } from "./parts/pwm-class.js";

const NEVER = Number.POSITIVE_INFINITY;
const PICO_PIN_COUNT = 30;

interface VirtualChip {
  readonly program: Program;
  /** For the first power-on only. */
  readonly launch?: Launch;
  /** Told of an exception that the firmware has caught. */
  readonly onError?: (error: unknown) => void;
  /** In the place of the breadboard's flash. */
  readonly store?: Store;
  /** A host's own randomness, since virtual time is the same in every scripted run. */
  readonly noise?: number;
  /** What the tick counter starts from. */
  readonly firstTick?: number;
  /** A Pico logs its pins and an ESP32 does not. Unless told, the buttons' pins say which this is. */
  readonly hasPinLog?: boolean;
  /** Code takes no virtual time, unless each look at the clock is given some. */
  readonly usPerClockRead?: number;
}

/** Runs the firmware in this JavaScript engine, on virtual time. */
export class VirtualBoard implements Board {
  readonly parts: Breadboard;
  readonly program: Program;
  readonly #chip: VirtualChip;
  #launch: Launch | undefined;
  #firmware: Running | undefined;
  #stop: (() => void) | undefined;
  #messages = new MessageQueue();
  /** The SDK serves timers and messages by turns. */
  #isTimersTurn = false;
  #stalledUntilUs = 0;
  #startUs = 0;
  #onAlarm: () => void = () => {};
  #alarmAtUs = NEVER;
  /** Where `advance` has been asked to get to. A bus transfer may have taken the clock past it. */
  #targetUs = 0;

  constructor(parts: Breadboard, chip: VirtualChip) {
    this.parts = parts;
    this.program = chip.program;
    this.#chip = chip;
    this.#launch = chip.launch;
  }

  get status(): Status | undefined {
    return this.#firmware?.status;
  }

  pause(): void {
    if (this.#stop) this.#firmware?.pause();
  }

  powerOn(): void {
    this.parts.setPower(true);
    this.reset();
  }

  powerOff(): void {
    this.#halt();
    this.parts.setPower(false);
  }

  reset(): void {
    const { parts } = this;
    this.#halt();
    const claimed = new Set<number>();
    const { closeAll, ...digital } = createDigitalClasses(parts, claimed, (callback) => {
      this.#messages.post(callback);
    });
    const { hasPinLog = parts.wiring.buttons.every((pin) => pin < PICO_PIN_COUNT) } = this.#chip;
    const pinLog = hasPinLog ? new VirtualPinLog(parts, (atUs) => this.#ticksAt(atUs)) : undefined;
    this.#startUs = parts.clock.nowUs;
    this.#stop = (): void => {
      closeAll();
      parts.releasePins();
      pinLog?.close();
    };
    this.#firmware = this.program.start({
      io: {
        ...digital,
        pinLog,
        I2C: createI2cClass(parts, claimed),
        PWM: createPwmClass(parts, claimed),
      },
      clock: this.#createClock(),
      store: this.#chip.store ?? this.#createStore(),
      wiring: parts.wiring,
      launch: this.#launch,
      onError: this.#chip.onError,
    });
    this.#launch = undefined;
  }

  advance(durationMs: number): void {
    const { clock, flash } = this.parts;
    this.#targetUs += durationMs * 1000;
    while (clock.nowUs < this.#targetUs) {
      if (flash.hasLostPower) this.powerOff();
      const isAlarmDue = this.#alarmAtUs <= clock.nowUs;
      if (clock.nowUs < this.#stalledUntilUs) {
        clock.advanceTo(Math.min(this.#targetUs, this.#stalledUntilUs));
      } else if (!this.#messages.isEmpty && !(isAlarmDue && this.#isTimersTurn)) {
        this.#isTimersTurn = true;
        this.#messages.runOne();
      } else if (isAlarmDue) {
        this.#isTimersTurn = false;
        this.#alarmAtUs = NEVER;
        this.#onAlarm();
      } else {
        clock.advanceTo(Math.min(this.#targetUs, this.#alarmAtUs, clock.nextAppointmentUs));
      }
    }
  }

  #halt(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#messages = new MessageQueue();
    this.#stalledUntilUs = 0;
    this.#alarmAtUs = NEVER;
  }

  /** The stall is served when the firmware's callback returns, so that a player can act during it. */
  #createStore(): Store {
    const { clock, flash } = this.parts;
    const stall = (durationUs: number): void => {
      this.#stalledUntilUs = Math.max(this.#stalledUntilUs, clock.nowUs) + durationUs;
    };
    return {
      slotsPerSector: flash.slotsPerSector,
      read: (slot: number, buffer: Uint8Array): void => flash.read(slot, buffer),
      write(slot: number, bytes: Uint8Array): void {
        flash.write(slot, bytes);
        stall(flash.times.writeUs);
      },
      erase(sector: number): void {
        flash.erase(sector);
        stall(flash.times.eraseUs);
      },
    };
  }

  #ticksAt(atUs: number): number {
    return ((this.#chip.firstTick ?? 0) + Math.floor((atUs - this.#startUs) / 1000)) | 0;
  }

  #createClock(): Clock {
    const { clock } = this.parts;
    const { noise = 0, usPerClockRead = 0 } = this.#chip;
    const startUs = this.#startUs;
    const wholeMs = (): number => Math.floor((clock.nowUs - startUs) / 1000);
    return {
      ticks: (): number => {
        if (usPerClockRead > 0) clock.advanceTo(clock.nowUs + usPerClockRead);
        return this.#ticksAt(clock.nowUs);
      },
      noise: (): number => (clock.nowUs - startUs) ^ noise,
      alarm: (callback: () => void): ((delayMs: number) => void) => {
        this.#onAlarm = callback;
        // Like the SDK's timers, it fires as a tick begins, so up to 1 ms short.
        return (delayMs: number): void => {
          this.#alarmAtUs = Math.max(startUs + (wholeMs() + delayMs) * 1000, clock.nowUs + 1);
        };
      },
    };
  }
}

import type { LcdMemory } from "./memory.js";
import { MOST_TRANSFERS, type Transport } from "./transport.js";

// Datasheet, table 6. There is no "clear": it flickers, and slow clones lose the next character.
const RETURN_HOME = 0x02;
const ENTRY_MODE_RIGHTWARDS = 0x06;
const DISPLAY_ON_CURSOR_OFF = 0x0c;
const FOUR_BITS_TWO_LINES = 0x28;
const EIGHT_BITS_TWO_LINES = 0x38;
/** Three nibbles and three commands. */
const MODE_TRANSFERS = 6;
/** No button is served during a write, so only what the player waits for gets long ones. */
const FEW_TRANSFERS = 10;

/** The datasheet's 40 ms, with room for a supply that rises slowly. */
export const POWER_ON_MS = 50;
/** Five ticks are more than 4 ms, and the bus adds 0.27 ms: enough for a 4.1 ms command. */
export const SLOW_COMMAND_MS = 5;

// The stages of a start, in order. Changes go out between any two after the modes.
const FIRST_NIBBLE = 0;
const MODES = 1;
const HOME = 2;
const REFRESH = 3;
const READY = 4;

/** Brings an HD44780 from any state to showing an `LcdMemory`, one short write at a time. */
export class Hd44780 {
  readonly transport: Transport;
  /** Whether its modes have ever got through. */
  hasStarted = false;
  readonly #memory: LcdMemory;
  #stage = FIRST_NIBBLE;
  #isLit: boolean | undefined;

  /** The display must have had its power for `POWER_ON_MS`. */
  constructor(transport: Transport, memory: LcdMemory) {
    this.transport = transport;
    this.#memory = memory;
    memory.markShownStale();
  }

  get isDrawing(): boolean {
    return this.#stage <= MODES || this.#memory.isStale;
  }

  /** Whether `step` has anything to send, upkeep included. */
  hasWork(backlight: boolean): boolean {
    return this.#stage !== READY || this.#memory.isStale || backlight !== this.#isLit;
  }

  /** Starts over, to undo whatever noise has done. A healthy display shows no sign of it. */
  resynchronise(): void {
    this.#stage = FIRST_NIBBLE;
    this.#isLit = undefined;
  }

  /** Sends the most urgent thing, and says how long the LCD then needs to be left alone. */
  step(backlight: boolean): number {
    const { transport } = this;
    if (this.#stage === FIRST_NIBBLE) return this.#sendFirstNibble();
    if (this.#stage === MODES) return this.#sendModes();
    if (this.#memory.isStale) return this.#sendChanges(this.#room);
    if (backlight !== this.#isLit) {
      this.#isLit = backlight;
      transport.setBacklight(backlight);
      return 0;
    }
    if (this.#stage === HOME) return this.#sendHome();
    if (this.#memory.refreshSome()) return this.#sendChanges(FEW_TRANSFERS);
    this.#stage = READY;
    return 0;
  }

  get #room(): number {
    return this.#memory.isUrgent ? MOST_TRANSFERS : FEW_TRANSFERS;
  }

  /** Figure 24: nibbles 3, 3, 3, 2 reach 4-bit mode from any state, half-way through a byte too. */
  #sendFirstNibble(): number {
    const { transport } = this;
    this.#stage = MODES;
    if (!transport.queueNibble) return 0;
    transport.queueNibble(3);
    transport.send();
    return SLOW_COMMAND_MS;
  }

  #sendModes(): number {
    const { transport } = this;
    this.#stage = HOME;
    transport.queueNibble?.(3);
    transport.queueNibble?.(3);
    transport.queueNibble?.(2);
    transport.queueCommand(transport.queueNibble ? FOUR_BITS_TWO_LINES : EIGHT_BITS_TWO_LINES);
    // On a display that is already showing text, these need not hold a change up.
    if (!this.hasStarted) this.#queueModes();
    this.#sendChanges(this.#room - MODE_TRANSFERS);
    this.hasStarted = true;
    return 0;
  }

  #queueModes(): void {
    this.transport.queueCommand(ENTRY_MODE_RIGHTWARDS);
    this.transport.queueCommand(DISPLAY_ON_CURSOR_OFF);
  }

  #sendChanges(room: number): number {
    this.#memory.queueStale(this.transport, room);
    this.transport.send();
    return 0;
  }

  /** Nothing else undoes a shift of the display without blanking it. */
  #sendHome(): number {
    const { transport } = this;
    this.#stage = REFRESH;
    this.#memory.startRefresh();
    this.#queueModes();
    transport.queueCommand(RETURN_HOME);
    if (transport.sendAndTime) transport.sendAndTime();
    else transport.send();
    return SLOW_COMMAND_MS;
  }
}

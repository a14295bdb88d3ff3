/** Finds a display among whatever is on the bus. docs/displays.md says what that does to other devices. */
import { freezeTasks } from "../../lib/task.js";
import type { I2C, IoClasses } from "../io.js";
import type { BackpackKind, PinMap, Wiring } from "../wiring.js";
import { Aip31068Kind } from "./aip31068.js";
import type { OpenDevice } from "./backlights.js";
import { Candidate } from "./candidate.js";
import { POWER_ON_MS, SLOW_COMMAND_MS } from "./hd44780.js";
import { freeBus } from "./i2c-recovery.js";
import { Mcp23008Kind } from "./mcp23008.js";
import {
  PCF8574_ADDRESSES,
  Pcf8574Kind,
  PIN_MAPS,
  UnprovedKind,
  USUAL_ADDRESSES,
} from "./pcf8574.js";
import { type DisplayKind, LAST_RESORT, LIKELY, NO, type Transport } from "./transport.js";

const BUS_HZ = 100_000;
/**
 * The Pico's timeout covers a whole write, and our longest takes 11 ms on the slowest legal bus.
 * The default, 200 ms or more, would swallow button presses while the bus is held.
 */
const BUS_TIMEOUT_MS = 20;
/** A device that has disappointed this often is left in peace until it is unplugged. */
const MOST_STRIKES = 3;
/** Both of the usual addresses are in the first step, which comes before the game is loaded. */
const LOOKS_PER_STEP = 2;

export type LcdFault = "missing" | "busHeld";

/** Yields the milliseconds to wait before its next short step. */
export type Sweep = Generator<number, Transport | LcdFault, void>;

/** In the order in which they are asked. A wiring that names a display gets that kind alone. */
function kindsFor(backpack: BackpackKind | PinMap, open: OpenDevice): DisplayKind[] {
  if (backpack === "aip31068") return [new Aip31068Kind(open, true)];
  if (backpack === "mcp23008") return [new Mcp23008Kind(true)];
  if (backpack !== "usual") {
    const map = backpack === "mjkdz" ? PIN_MAPS.mjkdz : backpack;
    return [new Pcf8574Kind(map, false), new UnprovedKind(map)];
  }
  return [
    // It comes first, since the others would read it.
    new Aip31068Kind(open, false),
    new Pcf8574Kind(PIN_MAPS.usual, false),
    new Mcp23008Kind(false),
    new Pcf8574Kind(PIN_MAPS.mjkdz, true),
    new UnprovedKind(PIN_MAPS.usual),
  ];
}

function oddsOf(kind: DisplayKind, device: Candidate): number {
  return kind.addresses.includes(device.address) ? kind.judge(device) : NO;
}

export class LcdSearch {
  static {
    freezeTasks(LcdSearch.prototype.sweep);
  }

  /** Where a display was last found. */
  address: number | undefined;
  /** The state that a backlight is kept in while its display is tried. */
  wantsBacklight = true;

  readonly #io: IoClasses;
  readonly #wiring: Wiring;
  readonly #kinds: readonly DisplayKind[];
  /** By address. */
  readonly #strikes = new Uint8Array(0x80);

  constructor(io: IoClasses, wiring: Wiring) {
    this.#io = io;
    this.#wiring = wiring;
    this.#kinds = kindsFor(wiring.backpack, (address) => this.#open(address));
  }

  /** Goes once round the addresses. Doubtful devices are written to only if nothing better is there. */
  *sweep(): Sweep {
    const first = this.address ?? this.#wiring.lcdAddress;
    const doubtful: number[] = [];
    let looks = 0;
    for (const address of [first, ...PCF8574_ADDRESSES.filter((other) => other !== first)]) {
      if (!this.#kinds.some((kind) => kind.addresses.includes(address))) continue;
      if (!freeBus(this.#io.Digital, this.#wiring.sda, this.#wiring.scl)) return "busHeld";
      const odds = this.#look(address);
      if (odds === LIKELY) {
        yield POWER_ON_MS;
        const transport = this.#claim(address, LIKELY);
        if (transport) return transport;
      }
      // Once a display has been found, only its own address gets the benefit of the doubt.
      if (odds > NO && (this.address ?? address) === address) doubtful.push(address);
      if (++looks % LOOKS_PER_STEP === 0) yield 0;
    }
    // An LCD that has only just had its power does not speak, so after this it may look better.
    if (doubtful.length > 0) yield POWER_ON_MS;
    for (const address of doubtful) this.#strikes[address] = MOST_STRIKES;
    for (let leastOdds = LIKELY; leastOdds >= LAST_RESORT; leastOdds--) {
      for (const address of doubtful) {
        const transport = this.#claim(address, leastOdds);
        if (transport) return transport;
        // An LCD may have taken the test for a command.
        yield SLOW_COMMAND_MS;
      }
    }
    return "missing";
  }

  /** The best odds that any kind gives the device at an address. */
  #look(address: number): number {
    const device = this.#approach(address);
    let odds = NO;
    try {
      if (this.#strikes[address] >= MOST_STRIKES && address !== this.address) {
        device.read();
        return NO;
      }
      for (const kind of this.#kinds) {
        if (odds < LIKELY) odds = Math.max(odds, oddsOf(kind, device));
      }
      this.#strikes[address] = device.hasAnswered ? this.#strikes[address] + 1 : 0;
      return odds;
    } catch {
      this.#strikes[address] = 0;
      return NO;
    } finally {
      device.i2c.close();
    }
  }

  /** Tries each kind that gives the device these odds or better. Its I2C stays open if one takes it. */
  #claim(address: number, leastOdds: number): Transport | undefined {
    const device = this.#approach(address);
    try {
      for (const kind of this.#kinds) {
        const transport = oddsOf(kind, device) >= leastOdds && kind.claim(device);
        if (!transport) continue;
        this.address = address;
        this.#strikes[address] = 0;
        return transport;
      }
    } catch {
      // It has gone again, or the bus failed. That says nothing against it.
      this.#strikes[address] = 0;
    }
    device.i2c.close();
    return undefined;
  }

  #approach(address: number): Candidate {
    const isExpected = address === this.#wiring.lcdAddress || USUAL_ADDRESSES.includes(address);
    const { wantsBacklight } = this;
    return new Candidate(address, this.#open(address), { isExpected, wantsBacklight });
  }

  #open(address: number): I2C {
    const { sda, scl } = this.#wiring;
    return new this.#io.I2C({
      data: sda,
      clock: scl,
      address,
      hz: BUS_HZ,
      timeout: BUS_TIMEOUT_MS,
    });
  }
}

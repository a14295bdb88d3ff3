/** Finds a display among whatever is on the bus. docs/displays.md tells the whole story. */
import { freezeTasks } from "../../lib/task.js";
import type { I2C, IoClasses } from "../io.js";
import type { BackpackKind, PinMap, Wiring } from "../wiring.js";
import { Aip31068Kind } from "./aip31068.js";
import type { OpenDevice } from "./backlights.js";
import { Candidate } from "./candidate.js";
import { POWER_ON_MS } from "./hd44780.js";
import { freeBus } from "./i2c-recovery.js";
import { Mcp23008Kind } from "./mcp23008.js";
import { PCF8574_ADDRESSES, Pcf8574Kind, PIN_MAPS } from "./pcf8574.js";
import { CERTAIN, type DisplayKind, LIKELY, NO, type Transport } from "./transport.js";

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

interface Verdict {
  readonly kind: DisplayKind;
  readonly odds: number;
}

/** A wiring that names a display gets that kind alone; the default gets all that are safe to try. */
function kindsFor(backpack: BackpackKind | PinMap, open: OpenDevice): DisplayKind[] {
  switch (backpack) {
    case "usual":
      return [
        new Aip31068Kind(open, false),
        new Pcf8574Kind(PIN_MAPS.usual, false),
        new Mcp23008Kind(false),
        new Pcf8574Kind(PIN_MAPS.mjkdz, true),
      ];
    case "mjkdz":
      return [new Pcf8574Kind(PIN_MAPS.mjkdz, false)];
    case "aip31068":
      return [new Aip31068Kind(open, true)];
    case "mcp23008":
      return [new Mcp23008Kind(true)];
    default:
      return [new Pcf8574Kind(backpack, false)];
  }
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
    const others = PCF8574_ADDRESSES.filter((address) => address !== first);
    const doubtful: { address: number; odds: number }[] = [];
    let looks = 0;
    // The likeliest address gets a second look, for a display that was plugged in meanwhile.
    for (const address of [first, ...others, first]) {
      if (!this.#kinds.some((kind) => kind.addresses.includes(address))) continue;
      if (!freeBus(this.#io.Digital, this.#wiring.sda, this.#wiring.scl)) return "busHeld";
      const odds = this.#look(address);
      if (odds >= LIKELY) {
        yield POWER_ON_MS;
        const transport = this.#claim(address);
        if (transport) return transport;
      } else if (odds > NO && (this.address ?? address) === address) {
        if (!doubtful.some((other) => other.address === address)) doubtful.push({ address, odds });
      }
      if (++looks % LOOKS_PER_STEP === 0) yield 0;
    }
    if (doubtful.length > 0) yield POWER_ON_MS;
    // An LCD that has only just had its power does not speak, so by now it may look better.
    for (const device of doubtful) {
      device.odds = this.#look(device.address);
      yield 0;
    }
    for (const { address } of doubtful.sort((one, other) => other.odds - one.odds)) {
      this.#strikes[address] = MOST_STRIKES;
      const transport = this.#claim(address);
      if (transport) return transport;
      yield 0;
    }
    return "missing";
  }

  /** The best odds that any kind gives the device at an address. */
  #look(address: number): number {
    const device = this.#approach(address);
    try {
      if (this.#strikes[address] >= MOST_STRIKES && address !== this.address) {
        device.read();
        return NO;
      }
      const odds = this.#judge(device)[0]?.odds ?? NO;
      this.#strikes[address]++;
      return odds;
    } catch {
      this.#strikes[address] = 0;
      return NO;
    } finally {
      device.i2c.close();
    }
  }

  /** Tries each kind that the device may be. Its I2C stays open only if one takes it. */
  #claim(address: number): Transport | undefined {
    const device = this.#approach(address);
    try {
      for (const { kind } of this.#judge(device)) {
        const transport = kind.claim(device);
        if (!transport) continue;
        this.address = address;
        this.#strikes[address] = 0;
        return transport;
      }
    } catch {
      // It has gone again, or the bus failed. That says nothing against it.
      this.#strikes[address] = Math.min(this.#strikes[address], MOST_STRIKES - 1);
    }
    device.i2c.close();
    return undefined;
  }

  /** The kinds that the device may be, the likeliest first. */
  #judge(device: Candidate): Verdict[] {
    const verdicts: Verdict[] = [];
    for (const kind of this.#kinds) {
      const odds = kind.addresses.includes(device.address) ? kind.judge(device) : NO;
      if (odds === CERTAIN) return [{ kind, odds }];
      if (odds > NO) verdicts.push({ kind, odds });
    }
    return verdicts.sort((one, other) => other.odds - one.odds);
  }

  #approach(address: number): Candidate {
    const isExpected = address === this.address || address === this.#wiring.lcdAddress;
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

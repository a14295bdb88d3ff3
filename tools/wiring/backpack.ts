/** The `backpack` key: the name of a display, or a map of a PCF8574's pins. */
import { AIP31068_ADDRESSES } from "../../mcu-app/drivers/lcd/aip31068.js";
import { MCP23008_ADDRESSES } from "../../mcu-app/drivers/lcd/mcp23008.js";
import { PCF8574_ADDRESSES } from "../../mcu-app/drivers/lcd/pcf8574.js";
import type { PinMap, Wiring } from "../../mcu-app/drivers/wiring.js";
import { shorten, UsageError } from "../errors.js";

type Backpack = Wiring["backpack"];

export const PIN_MAP_EXAMPLE = '{"rs": 4, "rw": 5, "e": 7, "data": [0, 1, 2, 3], "backlight": 6}';

const DATA_KEYS = ["d4", "d5", "d6", "d7"];
const MAP_KEYS = ["rs", "rw", "e", "data", ...DATA_KEYS, "backlight", "backlighton"];
/** What the pins are called on modules and in other libraries. */
const OTHER_NAMES = new Map([
  ["en", "e"],
  ["enable", "e"],
  ["bl", "backlight"],
  ["light", "backlight"],
  ...DATA_KEYS.map((key): [string, string] => [key.replace("d", "db"), key]),
]);

function quote(value: unknown): string {
  return shorten(JSON.stringify(value));
}

/** By their usual names. A null stands for a pin that is not wired. */
function readEntries(map: object): Map<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const [written, value] of Object.entries(map)) {
    const name = written.trim().toLowerCase();
    const key = OTHER_NAMES.get(name) ?? name;
    if (!MAP_KEYS.includes(key)) {
      throw new UsageError(
        `a pin map has no ${quote(written)}. Use rs, rw, e, data, backlight, backlightOn`,
      );
    }
    if (entries.has(key)) throw new UsageError(`the pin map gives "${key}" twice`);
    if (value !== null) entries.set(key, value);
  }
  return entries;
}

function readData(entries: Map<string, unknown>): unknown[] {
  const data = entries.get("data");
  if (data === undefined) return DATA_KEYS.map((key) => entries.get(key));
  if (DATA_KEYS.some((key) => entries.has(key)))
    throw new UsageError('give "data" or "d4" to "d7", not both');
  if (Array.isArray(data) && data.length === DATA_KEYS.length) return data;
  throw new UsageError(`"data" is ${quote(data)}, not a list of the four pins for D4 to D7`);
}

function readLevel(value: unknown): PinMap["backlightOn"] {
  const level = typeof value === "string" ? value.trim().toLowerCase() : value;
  if (level === "high" || level === "low") return level;
  throw new UsageError(`"backlightOn" is ${quote(value)}, not "high" or "low"`);
}

export function readPinMap(map: object): PinMap {
  const entries = readEntries(map);
  const users = new Map<number, string>();

  function readPin(name: string, value: unknown = entries.get(name)): number {
    if (value === undefined)
      throw new UsageError(`the pin map lacks "${name}". Write it as ${PIN_MAP_EXAMPLE}`);
    const digit =
      typeof value === "object" ? undefined : /^\s*p?([0-7])\s*$/i.exec(String(value))?.[1];
    if (!digit)
      throw new UsageError(`"${name}" is ${quote(value)}, not a pin of the PCF8574; use 0 to 7`);
    const pin = Number(digit);
    if (users.has(pin))
      throw new UsageError(`"${users.get(pin)}" and "${name}" are both on P${pin}`);
    users.set(pin, name);
    return pin;
  }

  return {
    rs: readPin("rs"),
    ...(entries.has("rw") && { rw: readPin("rw") }),
    e: readPin("e"),
    data: readData(entries).map((value, bit) => readPin(DATA_KEYS[bit], value)),
    ...(entries.has("backlight") && { backlight: readPin("backlight") }),
    backlightOn: readLevel(entries.get("backlighton") ?? "high"),
  };
}

/** The usual one first. */
export function addressesOf(backpack: Backpack): readonly number[] {
  if (backpack === "aip31068") return AIP31068_ADDRESSES;
  return backpack === "mcp23008" ? MCP23008_ADDRESSES : PCF8574_ADDRESSES;
}

/** Why that display cannot be at that address, if it cannot. */
export function findAddressFault(backpack: Backpack, address: number): string | undefined {
  const addresses = addressesOf(backpack);
  if (addresses.includes(address)) return undefined;
  const hex = (number: number): string => `0x${number.toString(16).toUpperCase()}`;
  const ends = new Set([Math.min(...addresses), Math.max(...addresses)]);
  return `an ${String(backpack).toUpperCase()} is at ${[...ends].map(hex).join(" to ")}, never at ${hex(address)}`;
}

/** A wiring file: JSON, with comments and trailing commas. Keys that it leaves out keep their defaults. */
import type { Wiring } from "../../mcu-app/drivers/wiring.js";
import { shorten, UsageError } from "../errors.js";
import { decodeText } from "../text.js";
import { addressesOf, findAddressFault } from "./backpack.js";
import { defaultWiringOf, describeTarget } from "./boards.js";
import { findPinShortage, findWiringFaults } from "./check.js";
import { parseEntries } from "./json.js";
import { VALUE_READERS } from "./values.js";

const KEYS = Object.keys(VALUE_READERS) as (keyof Wiring)[];
/** Enough for a fault in the bus and in every pin. */
const MOST_FAULTS = 20;

function listFaults(faults: readonly string[], name: string): string {
  const more = faults.length > MOST_FAULTS ? [`and ${faults.length - MOST_FAULTS} more.`] : [];
  return [...faults.slice(0, MOST_FAULTS), ...more].map((fault) => `${name}: ${fault}`).join("\n");
}

export function parseWiring(bytes: Uint8Array, name: string, target: string): Wiring {
  const board = describeTarget(target);
  const given: Partial<Record<keyof Wiring, unknown>> = {};
  const faults: string[] = [];
  for (const [written, value] of parseEntries(decodeText(bytes), name)) {
    const key = KEYS.find((known) => known.toLowerCase() === written.trim().toLowerCase());
    try {
      if (!key) throw new UsageError(`unknown key. Use ${KEYS.join(", ")}`);
      if (key in given) throw new UsageError("given twice. Remove one");
      given[key] = VALUE_READERS[key](value);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      faults.push(`${shorten(JSON.stringify(written))}: ${error.message}.`);
    }
  }
  if (given.backpack) given.lcdAddress ??= addressesOf(given.backpack as Wiring["backpack"])[0];
  const wiring = { ...defaultWiringOf(board), ...given } as Wiring;
  const addressFault = findAddressFault(wiring.backpack, wiring.lcdAddress);
  if (addressFault) faults.push(`"lcdAddress": ${addressFault}.`);
  if (faults.length === 0) faults.push(...findWiringFaults(wiring, board));
  if (faults.length === 0) return wiring;
  const shortage = findPinShortage(board, target);
  throw new UsageError(listFaults(shortage ? [shortage, ...faults] : faults, name));
}

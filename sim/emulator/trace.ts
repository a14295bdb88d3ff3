import type { RP2040 } from "rp2040js";
import { type FlashCache, isInFlash, LINE_BITS, MISS_CYCLES } from "./flash-cache.js";
import { decode } from "./thumb.js";

const MOST_INSTRUCTIONS = 40;

/** A run of instructions as one JavaScript function. It goes through jumps, and past branches not taken. */
export interface Trace {
  /** The addresses and half-words that it was made from. */
  readonly source: readonly (readonly [address: number, half: number])[];
  /** With every read of flash a miss. */
  readonly mostCycles: number;
  /** Stops before an instruction that is left to rp2040js. Gives the cycles, less the cache's stalls. */
  readonly run: (
    registers: Int32Array,
    core: RP2040["core"],
    ram: DataView,
    flash: DataView,
    cache: FlashCache,
  ) => number;
}

/** Registers and flags are kept in local variables, where V8 drops the work that nothing reads. */
function compile(body: string): Trace["run"] {
  const names = [...new Set(body.match(/\b(r\d+|[NZCV])\b/g))];
  const homeOf = (name: string): string =>
    name[0] === "r" ? `registers[${name.slice(1)}]` : `core.${name}`;
  const loads = names.map((name) => `,${name}=${homeOf(name)}`);
  const written = names.filter((name) => new RegExp(`\\b${name}=(?!=)`).test(body));
  const stores = written.map((name) => `${homeOf(name)}=${name};`);
  const text = `let a=0,b=0,s=0,pc=0,cycles=0${loads.join("")};
    trace:{${body}} ${stores.join("")} registers[15]=pc&~1; return cycles;`;
  return new Function("registers", "core", "ram", "flash", "cache", text) as Trace["run"];
}

/** `fetch` gives the half-word at an address, or -1 where a trace has to stop. */
export function makeTrace(start: number, fetch: (address: number) => number): Trace {
  const source: [number, number][] = [];
  function note(address: number): number {
    source.push([address, fetch(address)]);
    return fetch(address);
  }
  const leave = (to: number | "pc", cycles: number): string =>
    `{pc=${to};cycles=${cycles};break trace;}`;
  let body = "";
  let cycles = 0;
  let address: number | "pc" = start;
  let lastLine: number | undefined;
  for (let count = 0; count < MOST_INSTRUCTIONS && address !== "pc"; count++) {
    const fetchedFrom = source.length;
    const instruction = decode(address, note);
    if (!instruction) break;
    const { guard, code, branch, next } = instruction;
    if (guard) body += `if(!(${guard}))${leave(address, cycles)}`;
    for (const [fetched] of source.slice(fetchedFrom)) {
      if (isInFlash(fetched) && fetched >> LINE_BITS !== lastLine)
        body += `cache.touch(${fetched});`;
      lastLine = fetched >> LINE_BITS;
    }
    if (code.includes("cache")) lastLine = undefined;
    body += code;
    cycles += instruction.cycles;
    if (branch) body += `if(${branch.condition})${leave(branch.to, cycles + 1)}`;
    address = next ?? (address as number) + 2;
  }
  const mostCycles = cycles + 1 + MISS_CYCLES * (body.split("cache").length - 1);
  return { source, mostCycles, run: compile(body + leave(address, cycles)) };
}

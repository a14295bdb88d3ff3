/** From a kit, a wiring and a program to one UF2. It needs no Node, so a web page can call it. */
import type { Wiring } from "../../mcu-app/drivers/wiring.js";
import { type PicoChip, readUf2 } from "../../sim/emulator/uf2.js";
import type { Sources } from "../compiler/sources.js";
import { UsageError } from "../errors.js";
import { describeTarget } from "../wiring/boards.js";
import { type HostName, type Image, type Kit, SAVES_AT, XS_TOOLS } from "./kit.js";
import { wholeSectors, writeUf2 } from "./uf2.js";
import { wasmCompiler, type XsCompiler } from "./wasm-tools.js";

const ERASED = 0xff;

export interface UserProgram {
  readonly host: HostName;
  /** Its folder's name. */
  readonly name: string;
  readonly sources: Sources;
}

export interface Order {
  readonly target: string;
  /** One that `parseWiring` has checked. Left out, it is the kit's own. */
  readonly wiring?: Wiring;
  /** Left out, the UF2 has the built-in games alone. */
  readonly program?: UserProgram;
  /** Left out, the kit's own tools are run, in the caller's thread. */
  readonly xsCompiler?: XsCompiler;
}

export interface Joined {
  readonly uf2: Uint8Array;
  /** What a program takes of the flash, and at the least of the memory, and how much there is. */
  readonly size?: Record<"flash" | "memory", { readonly bytes: number; readonly limit: number }>;
}

export function chipOf(target: string): PicoChip {
  return describeTarget(target).chip.name as PicoChip;
}

/** Gives `original`, a UF2, another wiring, and perhaps a mod. */
export function rewrite(
  original: Uint8Array,
  { file, wiring: place }: Image,
  { target, wiring }: Required<Pick<Order, "target" | "wiring">>,
  mod?: { readonly at: number; readonly bytes: Uint8Array },
): Uint8Array {
  const image = readUf2(original, file, chipOf(target));
  const end = mod ? mod.at + mod.bytes.length : image.length;
  if (end > SAVES_AT) throw new UsageError(`${file} would reach the saved games`);
  const flash = new Uint8Array(wholeSectors(end)).fill(ERASED);
  flash.set(image);
  // The room's last byte stays zero, for C.
  const room = flash.subarray(place.at, place.at + place.bytes - 1).fill(0);
  room.set(new TextEncoder().encode(JSON.stringify(wiring)));
  if (mod) flash.set(mod.bytes, mod.at);
  return writeUf2(flash, chipOf(target), original);
}

async function kitCompiler(kit: Kit): Promise<XsCompiler> {
  if (kit.hasXsTools)
    return wasmCompiler(await kit.file(XS_TOOLS.script), await kit.file(XS_TOOLS.wasm));
  throw new UsageError(
    "this kit has no XS tools, so it cannot take a program: get a kit that was made with the SDK's WebAssembly tools",
  );
}

/** Throws a `UsageError` that says what is wrong, and how to cure it. */
export async function makeUf2(kit: Kit, order: Order): Promise<Joined> {
  const { target, program } = order;
  const images = kit.target(target);
  const board = { target, wiring: order.wiring ?? images.wiring };
  if (!program) return { uf2: rewrite(await kit.file(images.games.file), images.games, board) };

  const host = images[program.host];
  const original = await kit.file(host.file);
  // TypeScript takes a second to load, which other pins alone need not wait for.
  const { makeMod } = await import("./mod.js");
  const xsCompiler = order.xsCompiler ?? (await kitCompiler(kit));
  const { bytes, size } = await makeMod(program, host, xsCompiler);
  return { uf2: rewrite(original, host, board, { at: host.modAt, bytes }), size };
}

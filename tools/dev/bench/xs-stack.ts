/** Reads XS's call stack out of the emulated chip. The layouts are those of the SDK's xsAll.h. */
import type { RP2040 } from "rp2040js";
import type { EmulatedBoard } from "../../../sim/emulator/emulated-board.js";
import { isInFlash } from "../../../sim/emulator/flash-cache.js";
import { RAM_BYTES, RAM_START } from "../../../sim/emulator/thumb.js";
import { findSymbols, readSymbols } from "./symbols.js";

/** In a slot, which starts with the address of the next. Its kind is a word's low byte, its name the high half. */
const KIND_AT = 4;
const VALUE_AT = 8;
const FUNCTION_IN_FRAME = 32;
const FRAME_IN_MACHINE = 8;
const INTERPRETER_BYTES = 0x8000;
/** The interpreter keeps its frame in one of these registers, or words of the C stack. */
const REGISTER_COUNT = 12;
const PLACES: readonly number[] = Array.from({ length: 72 }, (_, at) => 4 + at);
const LONGEST_LIST = 100;
/** The interpreter stores no frame before it calls one of its helpers, and those are as short as this. */
const HELPER_NANOS = 30_000;

/** A sample may come half-way through a call, so any address may be wild. */
function word(chip: RP2040, address: number): number {
  const isInRam = address >= RAM_START && address < RAM_START + RAM_BYTES;
  return (isInRam || isInFlash(address)) && address % 4 === 0 ? chip.readUint32(address) : 0;
}

function listFrom(chip: RP2040, first: number): number[] {
  const slots: number[] = [];
  for (let at = first; at !== 0 && slots.length < LONGEST_LIST; at = word(chip, at)) slots.push(at);
  return slots;
}

function readPlace(chip: RP2040, place: number): number {
  const { registers, SP } = chip.core;
  return place < REGISTER_COUNT ? registers[place] : word(chip, SP + 4 * (place - REGISTER_COUNT));
}

export class XsStack {
  readonly #machineAt: number;
  readonly #keysAt: number;
  readonly #interpreterAt: number;
  /** By address: of C functions, and of the byte code of JavaScript ones once they have been seen. */
  readonly #names: Map<number, string>;
  #places = PLACES;
  #frameKind: number | undefined;
  #interpretedAtNanos = 0;

  constructor(board: EmulatedBoard, image: string) {
    const names = ["gThe", "gxKeys", "fxRunID", "xs_time_ticks"];
    const [machineAt, keysAt, interpreterAt, ticksAt] = findSymbols(image, names);
    this.#machineAt = machineAt;
    this.#keysAt = keysAt;
    this.#interpreterAt = interpreterAt;
    this.#names = new Map([...readSymbols(image)].map(([name, address]) => [address | 1, name]));
    // The interpreter stores its frame in the machine before it calls C, which gives the place away.
    board.watch(ticksAt, (chip) => {
      const frame = this.#storedFrame(chip);
      this.#places = this.#places.filter((place) => readPlace(chip, place) === frame);
      this.#frameKind = word(chip, frame + KIND_AT) & 0xff;
    });
  }

  /** The functions that are running, the outermost first; nothing, if this is no moment to tell. */
  read(chip: RP2040): string[] | undefined {
    const isInterpreting = (chip.core.PC - this.#interpreterAt) >>> 0 < INTERPRETER_BYTES;
    if (isInterpreting) this.#interpretedAtNanos = chip.clock.nanos;
    else if (chip.clock.nanos - this.#interpretedAtNanos < HELPER_NANOS) return undefined;
    const frame = isInterpreting ? readPlace(chip, this.#places[0]) : this.#storedFrame(chip);
    const frames = listFrom(chip, frame);
    // The interpreter may have lent the frame's register to something else.
    if (isInterpreting && frames.length < 2) return undefined;
    if (frames.some((at) => (word(chip, at + KIND_AT) & 0xff) !== this.#frameKind))
      return undefined;
    // The outermost is the SDK's own call into JavaScript.
    const functions = frames
      .slice(0, -1)
      .map((at) => word(chip, at + FUNCTION_IN_FRAME + VALUE_AT));
    return functions.reverse().map((instance) => this.#nameOf(chip, word(chip, instance)));
  }

  #storedFrame(chip: RP2040): number {
    return word(chip, word(chip, this.#machineAt) + FRAME_IN_MACHINE);
  }

  /** A function's first property is its code, under its name; the second is a method's prototype. */
  #nameOf(chip: RP2040, code: number): string {
    const address = word(chip, code + VALUE_AT);
    let name = this.#names.get(address);
    if (name === undefined) {
      const members = listFrom(chip, word(chip, word(chip, code) + VALUE_AT));
      const owner = members.find((slot) => this.#keyOf(chip, slot) === "constructor");
      const prefix = owner ? `${this.#keyOf(chip, word(chip, word(chip, owner + VALUE_AT)))}.` : "";
      name = prefix.replace(/^_/, "") + (this.#keyOf(chip, code) || "(private or unnamed)");
      this.#names.set(address, name);
    }
    return name;
  }

  #keyOf(chip: RP2040, slot: number): string {
    const id = word(chip, slot + KIND_AT) >>> 16;
    let name = "";
    let at = id && word(chip, word(chip, this.#keysAt + 4 * id) + VALUE_AT);
    for (; isInFlash(at) && chip.readUint8(at) !== 0; at++)
      name += String.fromCharCode(chip.readUint8(at));
    return /^[\w#$]+$/.test(name) ? name : "";
  }
}

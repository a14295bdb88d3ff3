/** Reads what a kit has to know of a finished image, from the image and its table of symbols. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FLASH_START } from "../../sim/emulator/uf2.js";
import { ToolError } from "../errors.js";
import { type Build, productDir } from "../sdk/mcconfig.js";
import { asKey, viewOf } from "./archive.js";
import type { HostImage, Image } from "./kit.js";
import { SLOT_BYTES } from "./memory.js";
import { SECTOR_BYTES, wholeSectors } from "./uf2.js";

const POINTER_BYTES = 4;
/** The fields of the XS slot that holds a name. */
const [NEXT_AT, ID_AT, TEXT_AT] = [0, 6, 8];
/** Among the numbers with which the linker creates the XS machine. */
const [HEAP_SLOTS_AT, STACK_SLOTS_AT, STATIC_BYTES_AT] = [2, 4, 11];

function findSymbol(build: Build, name: string): Image["wiring"] {
  const table = readFileSync(join(productDir(build, "bin"), "xs_pico.sym"), "utf8");
  // Each link adds its table to the end of the file.
  const found = [...table.matchAll(new RegExp(`^(\\w+) .*\\t(\\w+) ${name}$`, "gm"))].at(-1);
  if (!found) throw new ToolError(`the image has no ${name}: a kit cannot be made with this SDK`);
  return { at: Number.parseInt(found[1], 16) - FLASH_START, bytes: Number.parseInt(found[2], 16) };
}

/** XS finds a name in a hash table, whose buckets are chains of slots. */
function readKeys(build: Build, flash: Uint8Array): (string | null)[] {
  const view = viewOf(flash);
  const follow = (at: number): number => view.getUint32(at, true) - FLASH_START;
  const keys = new Array(findSymbol(build, "gxKeys").bytes / POINTER_BYTES).fill(null);
  const buckets = findSymbol(build, "gxNames");
  for (let at = buckets.at; at < buckets.at + buckets.bytes; at += POINTER_BYTES) {
    for (let slot = follow(at); slot >= 0; slot = follow(slot + NEXT_AT)) {
      const text = follow(slot + TEXT_AT);
      keys[view.getUint16(slot + ID_AT, true)] = asKey(
        flash.subarray(text, flash.indexOf(0, text)),
      );
    }
  }
  return keys;
}

/** The stack is never given back, and neither are the heap's first slots. */
function readMemory(build: Build): HostImage["memory"] {
  const makefile = readFileSync(join(productDir(build, "tmp"), "makefile"), "utf8");
  const creation = (/^CREATION = -c (.*)$/m.exec(makefile)?.[1] ?? "").split(",").map(Number);
  const bytes = creation[STATIC_BYTES_AT] - SLOT_BYTES * creation[STACK_SLOTS_AT];
  return { bytes, chunkBytes: bytes - SLOT_BYTES * creation[HEAP_SLOTS_AT] };
}

export function describeImage(build: Build, file: string): Image {
  return { file, wiring: findSymbol(build, "gMastermindWiring") };
}

export function describeHost(build: Build, file: string, flash: Uint8Array): HostImage {
  const bytesOf = (name: string): Uint8Array => {
    const { at, bytes } = findSymbol(build, name);
    return flash.subarray(at, at + bytes);
  };
  return {
    ...describeImage(build, file),
    // The SDK leaves a sector free between an image and its mod.
    modAt: wholeSectors(findSymbol(build, "__start_unused_space").at) + SECTOR_BYTES,
    xsVersion: bytesOf("gxPreparation").subarray(0, 2).join("."),
    keys: readKeys(build, flash),
    codeSizes: [...new Int8Array(bytesOf("gxCodeSizes"))],
    memory: readMemory(build),
  };
}

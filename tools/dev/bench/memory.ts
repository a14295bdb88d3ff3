/** What the firmware takes of the chip's memories. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readUf2 } from "../../../sim/emulator/uf2.js";
import { productDir } from "../../sdk/mcconfig.js";
import type { Figures } from "./figures.js";
import { buildOf } from "./images.js";
import { classic } from "./matches.js";
import { Rig } from "./rig.js";
import { findSymbols } from "./symbols.js";

/** Past the first refresh of the LCD and the first round of pages. */
const WARM_UP = ".".repeat(12);
const IDLE_SECONDS = 30;
/** Among the numbers with which the linker creates the XS machine. */
const STATIC_SIZE_AT = 11;

export function measureFlash(image: string): number {
  return readUf2(readFileSync(image), image).length;
}

export function measureXsMemory(): number {
  const makefile = readFileSync(join(productDir(buildOf("release"), "tmp"), "makefile"), "utf8");
  return Number(/^CREATION = -c (.*)$/m.exec(makefile)?.[1].split(",")[STATIC_SIZE_AT]);
}

/** Counts calls into XS's allocator and collector while the prompt pages, and while a score stands. */
export function countIdleGarbage(image: string): Figures {
  const [collect, newSlot, newChunk] = findSymbols(image, ["fxCollect", "fxNewSlot", "fxNewChunk"]);
  const garbage = { idleCollections: 0, idleAllocations: 0 };
  for (const guesses of [[], ["1234"]]) {
    const rig = new Rig(image, { match: classic("9347", guesses) }).start().play(WARM_UP);
    rig.chip.watch(collect, () => garbage.idleCollections++);
    for (const address of [newSlot, newChunk])
      rig.chip.watch(address, () => garbage.idleAllocations++);
    rig.chip.advance(1000 * IDLE_SECONDS);
  }
  return garbage;
}

/** What the firmware takes of the chip's memories. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readUf2 } from "../../../sim/emulator/uf2.js";
import { type Build, environmentOf, productDir } from "../../sdk/mcconfig.js";
import { classic } from "./matches.js";
import { Rig } from "./rig.js";

/** Past the first refresh of the LCD and the first round of pages. */
const WARM_UP = ".".repeat(12);
const IDLE_SECONDS = 30;
/** Among the numbers with which the linker creates the XS machine. */
const STATIC_SIZE_AT = 11;

export function measureFlash(image: string): number {
  return readUf2(readFileSync(image), image).length;
}

export function measureXsMemory(build: Build): number {
  const makefile = readFileSync(join(productDir(build, "tmp"), "makefile"), "utf8");
  return Number(/^CREATION = -c (.*)$/m.exec(makefile)?.[1].split(",")[STATIC_SIZE_AT]);
}

export function findFunctions(build: Build, names: readonly string[]): number[] {
  const nm = join(environmentOf(build).PICO_GCC_ROOT ?? "", "bin", "arm-none-eabi-nm");
  const symbols = execFileSync(nm, [join(productDir(build, "bin"), "xs_pico.elf")], {
    encoding: "utf8",
  });
  return names.map((name) => {
    const address = new RegExp(`^(\\w+) T ${name}\\s*$`, "m").exec(symbols)?.[1];
    if (!address) throw new Error(`the image has no function ${name}`);
    return Number.parseInt(address, 16);
  });
}

interface Garbage {
  readonly collections: number;
  readonly allocations: number;
}

/** Counts calls into XS's allocator and collector while the prompt pages, and while a score stands. */
export function countIdleGarbage(build: Build, image: string): Garbage {
  const [collect, newSlot, newChunk] = findFunctions(build, [
    "fxCollect",
    "fxNewSlot",
    "fxNewChunk",
  ]);
  const garbage = { collections: 0, allocations: 0 };
  for (const guesses of [[], ["1234"]]) {
    const rig = new Rig(image, { match: classic("9347", guesses) }).start().play(WARM_UP);
    rig.chip.watch(collect, () => garbage.collections++);
    for (const address of [newSlot, newChunk]) rig.chip.watch(address, () => garbage.allocations++);
    rig.chip.advance(1000 * IDLE_SECONDS);
  }
  return garbage;
}

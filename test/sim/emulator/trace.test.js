import assert from "node:assert/strict";
import { RP2040 } from "rp2040js";
import { Random } from "../../../mcu-app/lib/random.js";
import { FlashCache } from "../../../sim/emulator/flash-cache.js";
import { makeTrace } from "../../../sim/emulator/trace.js";

const RAM = 0x20000000;
const FLASH = 0x10000000;
/** Every address that an instruction below can reach lies this near the start of a memory. */
const REACH = 2048;
const CODE_AT = REACH;
const EDGES = [0, 28, 32, 0xfc, 0x7ffffffc, 0x80000000, 0xfffffffc, 0x40054028];
const TRIALS = 8 * 1024;

function makeChip(bytes) {
  const chip = new RP2040();
  chip.logger = { error() {} };
  const cache = new FlashCache();
  cache.attach(chip);
  chip.sram.set(bytes);
  chip.flash.set(bytes);
  return { chip, cache, memory: Buffer.from(chip.sram.buffer, 0, REACH) };
}

describe("the emulator's translated traces", () => {
  it("leave the registers, flags, memory and cycles that rp2040js does", () => {
    const random = new Random(1);
    const half = () => random.below(0x10000);
    // Aligned, since a sum of two of them may be an address.
    const values = [
      () => (half() << 16) | (half() & ~3),
      () => EDGES[random.below(EDGES.length)],
      () => 4 * random.below(10),
      () => RAM + 4 * random.below(128),
      () => RAM + 4 * random.below(128),
      () => FLASH + 4 * random.below(128),
    ];
    const bytes = Uint8Array.from({ length: REACH }, half);
    const [ours, theirs] = [makeChip(bytes), makeChip(bytes)];
    const ourRegisters = new Int32Array(ours.chip.core.registers.buffer);
    let compared = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      // The top ten bits name an instruction, and each has its turn. Any other follows it.
      const opcodes = [((trial % 1024) << 6) | random.below(64), half()];
      if (opcodes[0] >> 11 === 0b11110) opcodes[1] |= 0xf000;
      const isAddress = (opcode) => opcode >> 11 >= 0b01010 && opcode >> 11 <= 0b11001;
      const oddBits = () => (opcodes.some(isAddress) ? 0 : random.below(2) * random.below(4));
      const registers = Array.from({ length: 16 }, () => values[random.below(6)]() | oddBits());
      const start = (random.below(2) ? RAM : FLASH) + CODE_AT + 2 * random.below(8);
      registers[13] = RAM + 256;
      registers[15] = start;
      const flags = random.below(16) << 28;
      for (const { chip } of [ours, theirs]) {
        chip.core.registers.set(registers);
        chip.core.APSR = flags;
        chip.writeUint16(start, opcodes[0]);
        chip.writeUint16(start + 2, opcodes[1]);
      }
      const trace = makeTrace(start, (address) => opcodes[(address - start) / 2] ?? -1);
      const { chip, cache } = ours;
      const cycles = trace.run(ourRegisters, chip.core, chip.sramView, chip.flashView, cache);
      const { core } = theirs.chip;
      let theirCycles = 0;
      while (theirCycles < cycles) theirCycles += core.executeInstruction();
      if (cycles > 0) compared++;
      assert.deepEqual(
        [cycles, cache.stallCycles, chip.core.APSR, chip.core.registers, ours.memory],
        [theirCycles, theirs.cache.stallCycles, core.APSR, core.registers, theirs.memory],
        `opcodes ${opcodes.map((opcode) => opcode.toString(16))} with ${registers}`,
      );
      assert.ok(cycles + cache.stallCycles <= trace.mostCycles);
      cache.stallCycles = theirs.cache.stallCycles = 0;
    }
    assert.ok(compared > TRIALS / 2, `${compared} were compared`);
  });
});

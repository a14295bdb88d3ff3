/** Ways to harm a store. Each shows its cases to `look`, with words for a failing test. */
import { flashOf } from "../support/stores.js";

const SLOTS = 32;

/** Harms each used slot in turn, in each way. The bit is chosen by `random`. */
export function damageEachSlot(store, random, look) {
  const good = new Uint8Array(256);
  for (let harmed = 0; harmed < SLOTS; harmed++) {
    store.read(harmed, good);
    const used = good.findLastIndex((byte) => byte !== 0xff) + 1;
    if (used === 0) continue;
    const at = random.below(used);
    const kinds = {
      [`has a bit of byte ${at} flipped`]: good.with(at, good[at] ^ (1 << random.below(8))),
      [`is noise from byte ${at}`]: good.map((byte, to) => (to < at ? byte : random.below(256))),
      "is blank": good.map(() => 0xff),
    };
    for (const [kind, bytes] of Object.entries(kinds)) {
      const read = (slot, buffer) =>
        slot === harmed ? buffer.set(bytes) : store.read(slot, buffer);
      // It has no `write` and no `erase`, so a boot that wrote would fail.
      look({ slotsPerSector: store.slotsPerSector, read }, `slot ${harmed} ${kind}`);
    }
  }
}

export function flipEachBit(flash, look) {
  for (let slot = 0; slot < SLOTS; slot++) {
    const bytes = flash.bytes.subarray(256 * slot, 256 * (slot + 1));
    // One blank byte stands for the rest of its slot.
    const count = Math.min(256, bytes.findLastIndex((byte) => byte !== 0xff) + 2);
    for (let bit = 0; bit < 8 * count; bit++) {
      bytes[bit >> 3] ^= 1 << (bit & 7);
      look(flash, `bit ${bit} of slot ${slot}`);
      bytes[bit >> 3] ^= 1 << (bit & 7);
    }
  }
}

/** Runs `act` on the flash, and shows a copy as a cut would leave it at each byte that changes. */
export function cutAtEachByte(flash, act, look) {
  const torn = flashOf(flash.bytes);
  const changes = [];
  flash.onChange = () => changes.push(flash.bytes.slice());
  act();
  flash.onChange = undefined;
  for (const [operation, bytes] of changes.entries()) {
    for (let at = 0; at < bytes.length; at++) {
      if (torn.bytes[at] === bytes[at]) continue;
      torn.bytes[at] = bytes[at];
      look(torn, `a cut at byte ${at} of operation ${operation}`);
    }
  }
}

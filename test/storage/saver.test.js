import assert from "node:assert/strict";
import { crc32 as zlibCrc32 } from "node:zlib";
import fc from "fast-check";
import { Saver } from "../../mcu-app/storage/saver.js";
import { Flash } from "../../sim/parts/flash.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { counter, mapStore } from "../support/stores.js";

const ONE = counter(1);
/** Five pages' worth, so that moving them takes several writes. */
const FORMS = [4, 240, 30, 200, 9, 120, 150, 242].map((size, at) => counter(at, size));
const loadAll = (store) => {
  const saver = new Saver(store);
  return FORMS.map((form) => saver.load(form));
};

describe("saving", () => {
  it("writes format 2 byte for byte as docs/saving.md has it", () => {
    const flash = new Flash();
    const saver = new Saver(flash);
    saver.save(counter(0), 7);
    saver.save(counter(9, 3), 0xab);
    while (saver.work());
    const body = Buffer.from(
      "4d 02 0d 01000000  00  00 01 07  09 03 ababab  ffff 00 09".replaceAll(" ", ""),
      "hex",
    );
    const expected = new Flash();
    expected.bytes.set([...body, ...new Uint8Array(new Uint32Array([zlibCrc32(body)]).buffer)]);
    assert.deepEqual(flash.bytes, expected.bytes);
  });

  it("keeps every game's record while one game saves again and again, on flash and under keys", () => {
    for (const store of [new Flash(), mapStore()]) {
      for (const form of FORMS) changeSaved(store, form, () => 100 + form.number);
      for (let count = 1; count <= 70; count++) changeSaved(store, FORMS[2], () => count);
      assert.deepEqual(loadAll(store), [100, 101, 70, 103, 104, 105, 106, 107]);
    }
  });

  it("refuses a record that is too large, or a number that does not fit, and keeps the last", () => {
    const flash = new Flash();
    changeSaved(flash, counter(1, 242), () => 5);
    assert.throws(() => changeSaved(flash, counter(1, 243), () => 6), /over 242 bytes/);
    for (const number of [256, -1, 1.5, undefined])
      assert.throws(() => changeSaved(flash, ONE, () => number), /does not fit in 8 bits/);
    assert.equal(loadSaved(flash, counter(1, 242)), 5);
  });

  it("says so when the games' records together are too much, and loses none that it took", () => {
    const flash = new Flash();
    const saver = new Saver(flash);
    const forms = Array.from({ length: 18 }, (_, number) => counter(number, 242));
    const taken = forms.filter((form) => {
      saver.save(form, 9);
      while (saver.work());
      return saver.failures === 0;
    });
    assert.equal(taken.length, 16);
    assert.ok(taken.every((form) => loadSaved(flash, form) === 9));
  });

  it("still changes a record in a full store, through a power cut too, and forgets them all", () => {
    const full = new Flash();
    const forms = Array.from({ length: 16 }, (_, number) => counter(number, 242));
    for (const form of forms) changeSaved(full, form, () => 9);
    const read = (flash) => forms.map((form) => loadSaved(flash, form)).join("");
    for (let afterOperations = 0; afterOperations <= 17; afterOperations++) {
      const flash = new Flash();
      flash.bytes.set(full.bytes);
      flash.powerCut = { afterOperations, part: 0.5 };
      const isTaken = changeSaved(flash, forms[0], () => 1);
      assert.equal(isTaken, afterOperations === 17);
      assert.equal(read(flash), (isTaken ? "1" : "9").padEnd(16, "9"));
    }
    const saver = new Saver(full);
    saver.forgetAll();
    while (saver.work());
    assert.deepEqual([saver.failures, read(full)], [0, "0".repeat(16)]);
  });

  it("forgets every game at once, also one that this firmware does not have", () => {
    const flash = new Flash();
    for (const form of FORMS) changeSaved(flash, form, () => 1);
    const saver = new Saver(flash);
    const seen = new Set();
    flash.onChange = () => seen.add(loadAll(flash).join(""));
    saver.forgetAll();
    while (saver.work());
    seen.delete("11111111");
    assert.deepEqual([...seen], ["00000000"]);
  });

  it("writes what a failing store missed along with the next save", () => {
    const flash = new Flash();
    const saver = new Saver(flash);
    flash.fault = "forgets";
    saver.save(FORMS[0], 1);
    while (saver.work());
    flash.fault = undefined;
    saver.save(FORMS[2], 2);
    while (saver.work());
    assert.deepEqual([saver.failures, loadAll(flash).slice(0, 3)], [1, [1, 0, 2]]);
  });

  it("starts afresh on a flash full of another program's data", () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 300, maxLength: 300 }), (junk) => {
        const flash = new Flash();
        flash.bytes.set(
          flash.bytes.map((_, at) => (at % 512 === 0 ? 0x4d : junk[at % junk.length])),
        );
        assert.equal(loadSaved(flash, ONE), 0);
        changeSaved(flash, ONE, () => 7);
        assert.equal(loadSaved(flash, ONE), 7);
      }),
    );
  });

  it("keeps the old state or the new one, and all other games', through any run of power cuts", () => {
    const cut = fc.record({
      afterOperations: fc.nat(6),
      part: fc.nat(10).map((tenths) => tenths / 10),
    });
    const step = fc.tuple(fc.nat(FORMS.length - 1), fc.option(cut, { nil: undefined, freq: 4 }));
    fc.assert(
      fc.property(fc.array(step, { minLength: 100, maxLength: 200 }), (steps) => {
        const flash = new Flash();
        let before = loadAll(flash);
        for (const [game, powerCut] of steps) {
          Object.assign(flash, { powerCut: powerCut && { ...powerCut }, hasLostPower: false });
          changeSaved(flash, FORMS[game], (count) => count + 1);
          const after = loadAll(flash);
          const isLost = flash.hasLostPower && after[game] === before[game];
          assert.deepEqual(after, isLost ? before : before.with(game, before[game] + 1));
          before = after;
        }
      }),
      { numRuns: 20 },
    );
  });
});

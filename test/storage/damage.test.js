import assert from "node:assert/strict";
import { SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import { REFLEX } from "../../mcu-app/games/reflex/index.js";
import { Random } from "../../mcu-app/lib/random.js";
import { Saver } from "../../mcu-app/storage/saver.js";
import { Flash } from "../../sim/parts/flash.js";
import { changeSaved, loadSaved } from "../../sim/saved.js";
import { counter, mapStore } from "../support/stores.js";
import { virtualTable } from "../support/table.js";
import { cutAtEachByte, damageEachSlot, flipEachBit } from "./harm.js";

const formsOf = (sizes) => sizes.map((size, number) => counter(number, size));
/** About the sizes of the built-in games' records, which share one page. */
const SMALL = formsOf([5, 60, 30, 9, 9, 9, 9, 9, 9, 43]);
const LARGE = formsOf([4, 240, 30, 200, 9, 120, 242]);

function save(saver, form, count, isAtRest) {
  saver.save(form, count, isAtRest);
  while (saver.work());
}

/** Checks that a boot finds one of the states, and no loss to tell of. */
function expecting(forms, ...states) {
  const allowed = states.map(String);
  return (store, harm) => {
    const saver = new Saver(store);
    const found = String(forms.map((form) => saver.load(form)));
    assert.ok(allowed.includes(found), `${harm}: ${found} is none of ${allowed.join(" or ")}`);
    assert.deepEqual([saver.lost, saver.failures, saver.isLocked], [[], 0, false], harm);
  };
}

/** Saves in runs, as a player would, with restarts. `step` has to call the `act` that it is given. */
function playHistory(store, forms, saves, step) {
  const random = new Random(saves);
  let saver = new Saver(store);
  let before = forms.map(() => 0);
  let game = 0;
  for (let count = 0; count < saves; count++) {
    if (random.below(3) === 0) game = random.below(forms.length);
    if (random.below(6) === 0) saver = new Saver(store);
    // Few values, so that a record often returns to an older one's bytes.
    const after = before.with(game, 1 + random.below(3));
    const act = () => save(saver, forms[game], after[game], random.below(3) === 0);
    step(act, expecting(forms, before, after), expecting(forms, after), random);
    before = after;
  }
}

describe("one damaged slot", () => {
  it("leaves Slovak and the reflex record alone, after two lost games of Mastermind", () => {
    const { flash } = virtualTable({ language: "sk" }).parts;
    changeSaved(flash, REFLEX, (saved) => REFLEX.withSeed(saved, 7));
    const idle = (store) => [SAVED_CHOICES, REFLEX].map((form) => loadSaved(store, form));
    const table = virtualTable({ flash: flash.bytes, secret: "0123" }).start();
    table.play("eeeeeeeeee . e eeeeeeeeee .").wait(500);
    const expected = idle(table.parts.flash);
    assert.equal(expected[0].language, "sk");
    assert.notDeepEqual(expected[1], REFLEX.fresh);
    table.parts.flash.bytes[4106] ^= 1;
    assert.deepEqual(idle(table.parts.flash), expected);
  });

  for (const [sizes, forms] of Object.entries({ small: SMALL, large: LARGE })) {
    for (const [kind, makeStore] of Object.entries({ flash: () => new Flash(), keys: mapStore })) {
      it(`costs the last save at most, after any write or erase (${sizes} records, ${kind})`, () => {
        const inner = makeStore();
        const moments = [];
        const noting = (method) => (at, bytes) => {
          inner[method](at, bytes);
          const copy = new Flash();
          for (let slot = 0; slot < 32; slot++)
            inner.read(slot, copy.bytes.subarray(256 * slot, 256 * (slot + 1)));
          moments.push(copy);
        };
        const read = (slot, buffer) => inner.read(slot, buffer);
        const store = { ...inner, read, write: noting("write"), erase: noting("erase") };
        let expectEarlier = () => assert.fail("the first save cannot lose an earlier one");
        playHistory(store, forms, 45, (act, expectEither, _, random) => {
          act();
          // Until a save has arrived, the one before it is the last.
          for (const moment of moments.splice(0)) {
            damageEachSlot(moment, random, (harmed, harm) => {
              try {
                expectEither(harmed, harm);
              } catch {
                expectEarlier(harmed, harm);
              }
            });
          }
          damageEachSlot(inner, random, expectEither);
          expectEarlier = expectEither;
        });
      });
    }
  }

  it("costs the last save at most, whichever bit has flipped", () => {
    const flash = new Flash();
    let expect;
    playHistory(flash, SMALL, 40, (act, expectEither) => {
      act();
      expect = expectEither;
    });
    flipEachBit(flash, expect);
  });

  it("is made good by the next save, so that damage and power cuts never add up", () => {
    for (const forms of [SMALL, LARGE]) {
      const random = new Random(7);
      const flash = new Flash();
      let before = forms.map(() => 0);
      for (let count = 0; count < 300; count++) {
        const game = random.below(forms.length);
        const after = before.with(game, 1 + random.below(3));
        flash.powerCut = { afterOperations: random.below(8), part: random.below(11) / 10 };
        save(new Saver(flash), forms[game], after[game], true);
        Object.assign(flash, { powerCut: undefined, hasLostPower: false });
        expecting(forms, before, after)(flash, `cut ${count}`);
        const saver = new Saver(flash);
        const found = forms.map((form) => saver.load(form));
        save(saver, forms[game], after[game], random.below(2) === 0);
        flash.bytes[256 * random.below(32) + random.below(20)] ^= 1 << random.below(8);
        expecting(forms, found, after)(flash, `flip ${count}`);
        const next = new Saver(flash);
        before = forms.map((form) => next.load(form));
      }
    }
  });
});

describe("a power cut", () => {
  it("leaves the old state or the new one, at any byte of any write or erase", () => {
    const flash = new Flash();
    playHistory(flash, formsOf([5, 130, 9, 120]), 40, (act, expectEither, expectNew) => {
      cutAtEachByte(flash, act, expectEither);
      expectNew(flash, "no cut");
    });
    assert.ok(flash.eraseCount >= 3);
  });
});

describe("a record that is lost", () => {
  const [SETTINGS, BUSY, IDLE, UNPLAYED] = SMALL;
  const REFUSING = { ...IDLE, read: () => assert.fail("impossible") };

  /** The two pages with the idle records are gone, and the busy game's later ones are not. */
  function ruinedFlash() {
    const flash = new Flash();
    const saver = new Saver(flash);
    for (const form of [SETTINGS, IDLE]) save(saver, form, 1);
    for (let count = 1; count <= 20; count++) save(saver, BUSY, count, true);
    flash.bytes.fill(0, 4096, 4096 + 512);
    return flash;
  }

  function lossesAtBoot(flash, forms = SMALL) {
    const saver = new Saver(flash);
    for (const form of [...forms, ...forms]) saver.load(form);
    return saver.lost.toSorted();
  }

  function accept(saver) {
    saver.acceptLosses();
    while (saver.work());
  }

  it("is told from one that was never saved, and nothing is written for that", () => {
    const flash = ruinedFlash();
    const before = flash.bytes.slice();
    const saver = new Saver(flash);
    const states = [BUSY, IDLE, UNPLAYED].map((form) => saver.load(form));
    assert.deepEqual([states, saver.lost.toSorted(), saver.work()], [[20, 0, 0], [0, 2], false]);
    assert.deepEqual(flash.bytes, before);
  });

  it("is named at every boot until the player has been told, and never after", () => {
    const flash = ruinedFlash();
    for (let count = 0; count < 40; count++) changeSaved(flash, BUSY, () => count);
    assert.deepEqual(lossesAtBoot(flash), [0, 2]);
    const saver = new Saver(flash);
    accept(saver);
    assert.deepEqual([saver.lost, lossesAtBoot(flash)], [[], []]);
  });

  it("is still named if its game saves first, and that save stands", () => {
    const flash = ruinedFlash();
    const saver = new Saver(flash);
    save(saver, IDLE, 5);
    assert.ok(saver.lost.includes(IDLE.number));
    accept(saver);
    assert.equal(new Saver(flash).load(IDLE), 5);
  });

  it("is forgotten by a reset, which is no loss itself", () => {
    const flash = ruinedFlash();
    const saver = new Saver(flash);
    saver.forgetAll();
    while (saver.work());
    assert.deepEqual([saver.lost, lossesAtBoot(flash)], [[], []]);
  });

  it("may be one that its game refuses, whose bytes stay until the player has been told", () => {
    const flash = new Flash();
    changeSaved(flash, IDLE, () => 4);
    assert.deepEqual(lossesAtBoot(flash, [REFUSING]), [2]);
    const saver = new Saver(flash);
    assert.equal(saver.load(REFUSING), 0);
    save(saver, BUSY, 1);
    assert.equal(new Saver(flash).load(IDLE), 4);
    accept(saver);
    assert.deepEqual(lossesAtBoot(flash, [REFUSING]), []);
  });

  it("is not one that goes back to an older record, which is then kept twice", () => {
    const flash = new Flash();
    changeSaved(flash, IDLE, () => 4);
    changeSaved(flash, counter(IDLE.number, 1), () => 5);
    const saver = new Saver(flash);
    assert.deepEqual([saver.load(IDLE), saver.lost], [4, []]);
    save(saver, BUSY, 1, true);
    damageEachSlot(flash, new Random(1), expecting([IDLE], [4]));
  });
});

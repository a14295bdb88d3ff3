import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SAVED_CHOICES } from "../../mcu-app/console/settings.js";
import { Random } from "../../mcu-app/lib/random.js";
import { GAMES } from "../../mcu-app/main.js";
import { Journal } from "../../mcu-app/storage/journal.js";
import { Saver } from "../../mcu-app/storage/saver.js";
import { changeSaved } from "../../sim/saved.js";
import { counter, flashOf, mapStore } from "../support/stores.js";
import { cutAtEachByte, damageEachSlot } from "./harm.js";

const OTHER_GAME = counter(200);

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const bytesOf = (hex) => Uint8Array.from(Buffer.from(hex, "hex"));
const flashFrom = ({ slots }) => flashOf(bytesOf(slots.map((s) => s.padEnd(512, "f")).join("")));
const valuesFrom = ({ values }) =>
  mapStore(new Map(Object.entries(values).map(([key, hex]) => [key, bytesOf(hex).buffer])));

/** All records but the other game's, in hex. */
function recordsOf(store) {
  const journal = new Journal(store);
  journal.load();
  assert.deepEqual(journal.missing, []);
  const records = journal.records.filter(({ number }) => number !== OTHER_GAME.number);
  return Object.fromEntries(records.map((r) => [r.number, Buffer.from(r.bytes).toString("hex")]));
}

function itKeepsAll(fixture) {
  const records = fixture.records ?? recordsOf(flashFrom(fixture));
  const expectWhole = (store, harm) => assert.deepEqual(recordsOf(store), records, harm);

  it(`${fixture.title}: outlasts any damaged slot from the first save on`, () => {
    for (const store of [flashFrom(fixture), valuesFrom(fixture)]) {
      expectWhole(store);
      changeSaved(store, OTHER_GAME, () => 1);
      damageEachSlot(store, new Random(1), expectWhole);
      for (let count = 0; count < 40; count++) changeSaved(store, OTHER_GAME, () => count);
      damageEachSlot(store, new Random(2), expectWhole);
    }
  });

  it(`${fixture.title}: outlasts a power cut at any byte of that save`, () => {
    const flash = flashFrom(fixture);
    cutAtEachByte(flash, () => changeSaved(flash, OTHER_GAME, () => 1), expectWhole);
  });
}

describe("a store of release e6909a3", () => {
  for (const fixture of read("released.json")) {
    it(`${fixture.title}: opens in every game`, () => {
      for (const store of [flashFrom(fixture), valuesFrom(fixture)]) {
        const saver = new Saver(store);
        const forms = [SAVED_CHOICES, ...GAMES].filter(({ number }) => number in fixture.records);
        assert.equal(forms.length, 10);
        for (const form of forms) {
          let reads = 0;
          const state = saver.load({ ...form, read: (input) => ++reads && form.read(input) });
          assert.notDeepEqual(state, form.fresh);
          assert.equal(reads, 1, `record ${form.number} was refused`);
        }
        assert.deepEqual(saver.lost, []);
      }
    });
    itKeepsAll(fixture);
  }
});

describe("a store of release a990168", () => {
  for (const fixture of read("../released/states.json").slice(-3)) itKeepsAll(fixture);
});

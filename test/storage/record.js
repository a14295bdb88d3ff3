/**
 * Records the stores that release e6909a3 leaves after every game has been played. It takes a checkout
 * of that commit: node --import ./tools/dev/setup.js test/storage/record.js FOLDER
 */
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const load = (path) => import(pathToFileURL(resolve(process.argv[2], `${path}.ts`)));
const { PICO_WIRING } = await load("mcu-app/boards/wiring");
const games = await load("mcu-app/games/index");
const { Random } = await load("mcu-app/lib/random");
const { Journal } = await load("mcu-app/storage/journal");
const { keyValueStore } = await load("mcu-app/storage/key-value-store");
const { Breadboard } = await load("sim/parts/breadboard");
const { Flash } = await load("sim/parts/flash");
const { Player } = await load("sim/script/player");
const { VirtualBoard } = await load("sim/virtual-board");

const KEYS = "2 3 4 e e e . (2000)".split(" ");
const hex = (bytes) => Buffer.from(bytes).toString("hex");

function recordsOf(store) {
  const journal = new Journal(store);
  journal.load();
  return Object.fromEntries(journal.records.map(({ number, bytes }) => [number, hex(bytes)]));
}

/** Presses keys at random in each game, that many times and until the game has saved. */
function playAll(store, presses) {
  const random = new Random(presses);
  for (const { name, number } of Object.values(games)) {
    const launch = { game: name, seed: presses, skipsWelcome: true };
    const board = new VirtualBoard(new Breadboard(PICO_WIRING), { launch, store });
    const player = new Player(board);
    player.switchOn();
    for (let count = 0; count < presses || !recordsOf(store)[number]; count++)
      player.play(KEYS[random.below(KEYS.length)]);
    board.advance(500);
  }
}

function record(presses) {
  const flash = new Flash();
  const values = new Map();
  playAll(flash, presses);
  playAll(
    keyValueStore({
      read: (key) => values.get(key),
      write: (key, value) => values.set(key, value),
      delete: (key) => values.delete(key),
    }),
    presses,
  );
  return {
    title: `${presses} presses in each game`,
    records: recordsOf(flash),
    slots: hex(flash.bytes)
      .match(/.{512}/g)
      .map((slot) => slot.replace(/(ff)+$/, "")),
    values: Object.fromEntries([...values].map(([key, value]) => [key, hex(value)])),
  };
}

const fixtures = [10, 40, 120].map(record);
writeFileSync(new URL("released.json", import.meta.url), `${JSON.stringify(fixtures, null, 2)}\n`);

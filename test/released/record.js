/**
 * Records what release a990168 does, as the fixtures beside this file. It takes a checkout of that
 * commit: node --import ./tools/dev/setup.js test/released/record.js FOLDER
 */
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const load = (path) => import(pathToFileURL(resolve(process.argv[2], `${path}.ts`)));
const { keyValueStore } = await load("mcu-app/storage/key-value-store");
const { Saver } = await load("mcu-app/storage/saver");
const { Breadboard } = await load("sim/parts/breadboard");
const { KeyScript } = await load("sim/script/keys");
const { Player } = await load("sim/script/player");
const { takeSnapshot } = await load("sim/snapshot");
const { VirtualBoard } = await load("sim/virtual-board");
const { readBoardSetup } = await load("tools/cli/board-options");

const entry = (place) => `m${"3".repeat(place)}e`;
const [NEW, GIVE_UP, CONTROLS, REVERSE, DUEL, PUZZLE, RULES] = [0, 1, 2, 3, 4, 5, 6].map(entry);
const [KEEP, STATISTICS, LANGUAGE, DISPLAY, LEDS, TEST, RESET] = [7, 8, 9, 10, 11, 12, 13].map(
  entry,
);
const EXAMPLE = "e =1234e =5678e =9012e =9340e =9345e =9346e =9347e";
const HINTED = "??ee ".repeat(4);
const HUMANS = `e ${DUEL} 2e =1230e =2103e`;

const SCRIPTS = [
  [{ secret: "9347" }, `${EXAMPLE} < < > ? < < . e 2 e`],
  [{ secret: "9347", lcd: "20x4" }, `${EXAMPLE} < < > ? < < . e 2 e`],
  [{ secret: "9347", lang: "sk" }, "e =1234e ? ? e e =9347e . . . e"],
  [{ secret: "9347", lang: "cs", leds: "anode" }, "e eeeeeeeee =9348e e . . . . e"],
  [{ secret: "9347", bounce: 20, buttons: "pull-down" }, "=1234e =5678e < > 1 2 3 4 e"],
  [{ backpack: "mjkdz", lcdAddress: 0x3f }, `2 ${HINTED}`],
  [{ digits: 6, repeat: true, tries: 3 }, "e 1111111 e 22e 3e . . . . e e"],
  ...[2, 3, 4].map((seed) => [
    { seed },
    `e ${GIVE_UP} e . . . . e e ${NEW} e e ${NEW} 1 1 ${NEW} e 2e`,
  ]),
  [{}, `m ${"3".repeat(15)} ${"2".repeat(16)} > < ? 4 1 1 2 m 1`],
  [{ lcd: "20x4", lang: "sk" }, `e m ${"3".repeat(15)} ${"2".repeat(16)} m`],
  [{}, `e ${CONTROLS} ${"3".repeat(12)} 22 e 1 1 ${CONTROLS} 2 m 2`],
  [{}, `e ${RULES} e 3e 3eee 3 2 1 1 e ${RULES} e m e ${KEEP} m 23e 4e`],
  [{ secret: "0123" }, `e e =0123e . e ${STATISTICS} 333333 2 m ${RESET} 1 e e e ${STATISTICS}`],
  [{}, `e ${LANGUAGE} e e e m 2 ${LEDS} . e m e ${LEDS} e ...... 2 e . e m e`],
  [{}, `e 2 ${TEST} ${"2".repeat(13)} 1 2 3 4 e e 3`],
  [{}, `e ${REVERSE} e 2e 1e 4 4 e 22e < > 111 2 e 2222 e`],
  [{}, `e ${REVERSE} e e e e . e =0123e e e e`],
  [{ digits: 6 }, `e ${REVERSE} e 2e 2e 2e 1111e . 4 ${GIVE_UP} e 1`],
  [{}, `e ${REVERSE} e 1111e . e e`],
  [{}, `e ${PUZZLE} =5786e e < < > ? 2 =7285e . e =0042e e . =0123e . . e`],
  [{ repeat: true }, `e ${PUZZLE} . e e < < < . e . .`],
  ...[
    ["", 7],
    ["3", 6],
    ["33", 5],
  ].map(([level, guesses]) => [
    {},
    `e ${DUEL} ${level}e . e =9347e e ? 2e ${GIVE_UP} e . e ${"e".repeat(guesses + 1)} . e . e`,
  ]),
  [{}, `${HUMANS} e .. 2e =2103e ${GIVE_UP} 1 1 . e e ..... 2e =1230e . e . . . e`],
];

const STATES = {
  "a classic game": [{}, "e =1234e =5678e"],
  "a hinted game": [{}, "e =1234e ?"],
  "a won game": [{ secret: "9347" }, EXAMPLE],
  "a game given up": [{}, `e 2e ${GIVE_UP} e`],
  "a game under other rules than the settings'": [{}, `e 2e ${RULES} e 3e 3eee`],
  "statistics of three games": [
    { secret: "0123" },
    `e e =0123e . e ${"e".repeat(10)} . e ${HINTED}${HINTED}`,
  ],
  "a reset board": [{}, `e 2e ${RESET} e`],
  "keep guess": [{}, `e ${KEEP} m 23e`],
  Slovak: [{}, `e 2e ${LANGUAGE}`],
  Czech: [{}, `e 2e ${LANGUAGE} e`],
  "a 20x4 display": [{}, `e 2e 3e ${DISPLAY} . e`, { lcd: "20x4" }],
  "a 16x2 display": [{ lcd: "20x4" }, `e 2e 3e ${DISPLAY} . e`],
  "anode LEDs": [{}, `e =1234e ${LEDS} . e`, { leds: "anode" }],
  "cathode LEDs": [{ leds: "anode" }, `e =1234e ${LEDS} . e`],
  "a puzzle": [{}, `e ${PUZZLE} =5786e`],
  "a solved puzzle": [{}, `e ${PUZZLE} =5786e e =7285e`],
  "the board about to guess": [{}, `e ${REVERSE}`],
  "the board guessing": [{}, `e ${REVERSE} e 2e 1e`],
  "scores in conflict": [{}, `e ${REVERSE} e e e e`],
  "a duel with no code hidden": [{}, `e ${DUEL} 2e`],
  "a duel with one code hidden": [{}, `e ${DUEL} 2e =1230e`],
  "a duel with the easy board": [{}, `e ${DUEL} e =9347e e 2e`],
  "a duel with the normal board": [{}, `e ${DUEL} 3e =9347e e ${GIVE_UP} e . e e`],
  "a duel with the perfect board": [{}, `e ${DUEL} 33e =9347e e ${GIVE_UP} e . e ee`],
  "a duel won on time": [{}, `${HUMANS} e .. 2e =2103e . e e ..... 2e =1230e`],
  "the longest duel, after both sectors have been used": [
    {},
    `e ${RULES} 2${"e".repeat(10)} m ${DUEL} 2e =1230e =2103e e ${"2e".repeat(20)} . e e ${"3e".repeat(19)}`,
  ],
};
const RESUME = `e < . e . 233444 e > . ${STATISTICS} 3333 m ${RULES} 33 m`;

function play(options, keys, { flash, store } = {}) {
  const { wiring, quirks, launch } = readBoardSetup(options);
  const parts = new Breadboard(wiring, quirks);
  if (flash) parts.flash.bytes.set(flash.bytes);
  const board = new VirtualBoard(parts, { launch, store });
  const player = new Player(board);
  player.switchOn();
  const frames = [...KeyScript.of(keys)].map((key) => {
    player.play(key);
    const { lcd, leds } = takeSnapshot(parts);
    return [key, ...lcd.map((row) => row.trimEnd()), leds.join(" ")].join("|");
  });
  board.advance(200);
  return { frames, flash: parts.flash };
}

/** In hex, without the erased bytes at its end. */
const hex = (bytes) =>
  Buffer.from(bytes)
    .toString("hex")
    .replace(/(ff)+$/, "");

function recordState([title, [made, keys, resumed]]) {
  const { flash } = play({ seed: 1, ...made }, keys);
  const values = new Map();
  const store = keyValueStore({
    read: (key) => values.get(key),
    write: (key, value) => values.set(key, value),
  });
  play({ seed: 1, ...made }, keys, { store });
  const slots = Array.from({ length: 32 }, (_, at) =>
    hex(flash.bytes.subarray(256 * at, 256 * (at + 1))),
  );
  const options = { seed: 2, ...resumed };
  return {
    title,
    slots: slots.slice(0, slots.findLastIndex(Boolean) + 1),
    values: Object.fromEntries([...values].map(([key, value]) => [key, hex(value)])),
    profile: JSON.stringify(new Saver(flash).load()),
    options,
    frames: play(options, RESUME, { flash }).frames,
  };
}

function recordScript([given, keys]) {
  const options = { seed: 1, ...given };
  return { options, frames: play(options, keys).frames };
}

function write(name, fixtures) {
  writeFileSync(new URL(name, import.meta.url), `${JSON.stringify(fixtures, null, 2)}\n`);
}

write("scripts.json", SCRIPTS.map(recordScript));
write("states.json", Object.entries(STATES).map(recordState));

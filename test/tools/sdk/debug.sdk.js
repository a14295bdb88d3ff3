import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { ENTER } from "../../../sim/script/player.js";
import { describeMissingX, McsimWindow } from "../../../tools/dev/pictures/mcsim-window.js";
import { PROJECT_DIR } from "../../../tools/files.js";
import { scratchDir } from "../../support/commands.js";
import { Debugger } from "../../support/debugger.js";
import { buildQuietly, copySources, lacking, OUT_DIR } from "../../support/sdk.js";
import { skipIf } from "../../support/skip.js";

const SCORE_FILE = "mcu-app/games/mastermind/rules/score.ts";
const SCORE_HEAD = "export function getScore(secret: string, guess: string): Score {";
/** The last function of its file, with a text of several lines, and a bug that one guess meets. */
const PLANTED = `
interface Shifts {
  readonly theLines: "of the JavaScript";
}

function planted(guess: string): Shifts | undefined {
  const sprite = \`.#.
#\${guess.length}#
.#.\`;
  const rows: string[] = sprite.split("\\n");
  if (guess === "0100") throw new RangeError(\`planted \${rows.join("|")}\`);
  return undefined;
}
`;

describe("a debug build in real mcsim, with a debugger on the line", () => {
  skipIf(lacking("sim") ?? describeMissingX());
  const window = new McsimWindow();
  const stateDir = scratchDir();
  let file;
  let paths;
  let xsbug;

  function lineOf(text) {
    return (
      readFileSync(file, "utf8")
        .split("\n")
        .findLastIndex((line) => line.includes(text)) + 1
    );
  }
  const placeOf = (text) => `${file}:${lineOf(text)}`;

  before(async () => {
    const copy = copySources();
    file = join(copy, SCORE_FILE);
    const source = readFileSync(file, "utf8");
    writeFileSync(file, source.replace(SCORE_HEAD, `${SCORE_HEAD}\n  planted(guess);`) + PLANTED);
    const { buildSimulation } = await import(pathToFileURL(join(copy, "tools/sdk/mcsim.ts")));
    const setup = { wiring: PICO_WIRING, quirks: {}, launch: { setup: { secret: "9347" } } };
    const options = { setup, stateDir, outDir: OUT_DIR, isDebug: true, isQuiet: true };
    paths = await buildSimulation(options);
  });

  async function play(guess, breakpoints) {
    xsbug = new Debugger(breakpoints);
    await window.open(paths, stateDir, await xsbug.listen());
    await window.expect("Welcome to");
    window.press(ENTER);
    window.dial(guess);
    window.press(ENTER);
  }

  afterEach(async () => {
    await window.close();
    xsbug?.close();
  });

  it("stops at a breakpoint in a .ts file, with .ts lines on the stack, and goes on", async () => {
    await play("1000", [{ path: file, line: lineOf("const rows") }]);
    const { place, stack } = await xsbug.until(() => xsbug.stops[0]);
    assert.equal(place, placeOf("const rows"));
    assert.deepEqual(stack.slice(0, 2), [place, placeOf("  planted(guess);")]);
    assert.ok(stack.length > 4);
    for (const frame of stack) assert.match(frame, /\.ts:\d+$/);
    await window.expect("01: 1000 0A0B");
  });

  it("stops at the .ts line that throws", async () => {
    await play("0100", [{ path: "exceptions" }]);
    const stop = await xsbug.until(() => xsbug.stops.find(({ reason }) => /planted/.test(reason)));
    assert.equal(stop.place, placeOf("planted ${"));
    assert.match(stop.reason, /planted \.#\.\|#4#\|\.#\./);
  });

  it("logs that line and the calls that led to it, while the console shows its card", async () => {
    await play("0100", []);
    await window.expect("The game failed:");
    const log = await xsbug.until(() => xsbug.logs.find(({ place }) => place.startsWith(file)));
    assert.equal(log.place, placeOf("planted ${"));
    const { text } = await xsbug.until(() => xsbug.logs.find(({ text }) => /planted/.test(text)));
    assert.match(text, /RangeError: planted/);
    for (const line of ["planted ${", "  planted(guess);"])
      assert.ok(text.includes(placeOf(line)), text);
  });
});

describe("a debug build for the Pico", () => {
  skipIf(lacking("pico"));

  it("links with no warning, and knows its .ts files by their paths", () => {
    const { image } = buildQuietly("pico", { isDebug: true });
    const program = readFileSync(image.replace(/uf2$/, "elf"));
    assert.ok(program.includes(join(PROJECT_DIR, SCORE_FILE)));
  });
});

/** `npm run pictures` redraws what docs/ shows: the wiring diagrams, the arcade, and a real game in mcsim. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { getClue } from "../../../mcu-app/games/mastermind/rules/score.js";
import { formatEntry } from "../../../mcu-app/games/mastermind/screens/history.js";
import { ENTER } from "../../../sim/script/player.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { ToolError } from "../../errors.js";
import { outputDir, PROJECT_DIR } from "../../files.js";
import { buildSimulation } from "../../sdk/mcsim.js";
import { drawDiagrams } from "../../wiring/diagram.js";
import { drawArcadePictures } from "./arcade.js";
import { encodeGif, type GifFrame } from "./gif.js";
import { describeMissingX, McsimWindow } from "./mcsim-window.js";

const SECRET = "3041";
const GUESSES: readonly string[] = ["1234", "0123", "3410", SECRET];
/** The screenshot is taken after this one. */
const PROUDEST_GUESS = "3410";

function save(name: string, contents: string | Uint8Array): void {
  writeFileSync(join(PROJECT_DIR, "docs", name), contents);
  console.log(`Wrote docs/${name}`);
}

async function recordGame(window: McsimWindow): Promise<void> {
  const frames: GifFrame[] = [];
  function shoot(delayMs: number): void {
    frames.push({ picture: window.shootBoard(), delayMs });
  }
  async function pressEnter(topRow: string, delayMs: number): Promise<void> {
    window.press(ENTER);
    await window.expect(topRow);
    shoot(delayMs);
  }
  await window.expect("Welcome to", "MasterMind");
  shoot(1500);
  await pressEnter("I am thinking of", 900);
  for (const [entry, guess] of GUESSES.entries()) {
    window.dial(guess, () => shoot(110));
    await pressEnter(formatEntry(getClue(SECRET, guess), entry), guess === SECRET ? 400 : 1400);
    if (guess === PROUDEST_GUESS) save("mcsim.png", PNG.sync.write(window.shootWindow()));
  }
  for (const start = Date.now(); Date.now() - start < 3800; ) {
    const before = Date.now();
    await sleep(60);
    frames.push({ picture: window.shootBoard(), delayMs: Date.now() - before });
  }
  save("game.gif", encodeGif(frames));
}

async function drawPictures({ recording }: { recording: boolean }): Promise<void> {
  for (const [target, svg] of Object.entries(drawDiagrams())) save(`wiring-${target}.svg`, svg);
  for (const [name, png] of await drawArcadePictures()) save(`arcade-${name}.png`, png);
  if (!recording) return;
  const missing = describeMissingX();
  if (missing) throw new ToolError(`the recording cannot be made; ${missing}`);
  const stateDir = mkdtempSync(join(tmpdir(), "mastermind-"));
  const window = new McsimWindow();
  try {
    const setup = { wiring: PICO_WIRING, quirks: {}, launch: { setup: { secret: SECRET } } };
    await window.open(
      await buildSimulation({ setup, stateDir, outDir: outputDir(undefined), isQuiet: true }),
      stateDir,
    );
    await recordGame(window);
  } finally {
    await window.close();
    rmSync(stateDir, { recursive: true });
  }
}

await runCommand(
  newCommand("pictures")
    .option("--no-recording", "leave out the game in mcsim, which needs the SDK")
    .action(drawPictures),
);

import { randomInt } from "node:crypto";
import { once } from "node:events";
import type { Command } from "commander";
import type { Launch } from "../../mcu-app/console/game.js";
import { PROGRAM } from "../../mcu-app/main.js";
import type { Board } from "../../sim/board.js";
import { readUf2 } from "../../sim/emulator/uf2.js";
import { LiveBoard, SAVING_MS } from "../../sim/live/live-board.js";
import { Breadboard } from "../../sim/parts/breadboard.js";
import { Flash } from "../../sim/parts/flash.js";
import { KeyScript } from "../../sim/script/keys.js";
import { Player } from "../../sim/script/player.js";
import { playInteractively } from "../../sim/terminal/interactive.js";
import { playScript, readScript } from "../../sim/terminal/scripted.js";
import { VirtualBoard } from "../../sim/virtual-board.js";
import { UsageError } from "../errors.js";
import { readUserFile } from "../files.js";
import { guideFor } from "../hosts/guides.js";
import { endingSavedGame, findCodeLength, saveLaunch, wouldEndGame } from "../hosts/launch.js";
import { MEGABYTE } from "../read-file.js";
import { readBootRom } from "../sdk/boot-rom.js";
import { decodeStream } from "../text.js";
import {
  addBoardOptions,
  type BoardOptions,
  readBoardSetup,
  readStateDir,
} from "./board-options.js";
import { ImageSaves } from "./image-saves.js";
import {
  exerciseOption,
  isGameFolder,
  type ProgramOptions,
  programInScript,
  programInTerminal,
} from "./program-options.js";
import { StateFile } from "./state-file.js";

/** An RP2040 reaches 16 MB of flash, and a UF2 file is twice the size of what it holds. */
const LARGEST_IMAGE_BYTES = 32 * MEGABYTE;

interface PlayOptions extends BoardOptions, ProgramOptions {
  readonly keys?: string;
  readonly json?: boolean;
  readonly image?: string;
}

/** A real image always starts with its welcome, so a finger takes it away at the first power-on. */
function skipWelcome(board: Board): void {
  const powerOn = board.powerOn;
  board.powerOn = (): void => {
    board.powerOn = powerOn;
    const player = new Player(board);
    player.switchOn();
    player.play("2");
  };
}

async function emulate(parts: Breadboard, launch: Launch, path: string): Promise<Board> {
  const image = readUf2(readUserFile(path, "image", LARGEST_IMAGE_BYTES), path);
  const bootRom = readBootRom();
  // Loaded only here, so that the usual start does not wait for the emulator.
  const { EmulatedBoard } = await import("../../sim/emulator/emulated-board.js");
  const board = new EmulatedBoard(parts, image, bootRom);
  if (launch.skipsWelcome) skipWelcome(board);
  return board;
}

/** With no folder nothing is kept. A real image takes no options, so they reach it as saves. */
function openSaves(
  { flash }: Breadboard,
  launch: Launch,
  { image, lcd, leds }: PlayOptions,
  dir: string | undefined,
): StateFile | ImageSaves | undefined {
  if (image === undefined) return dir === undefined ? undefined : new StateFile(flash, dir);
  const parts = { ...(lcd && { lcdSize: lcd }), ...(leds && { ledPolarity: leds }) };
  if (dir !== undefined) return new ImageSaves(flash, dir, launch, parts);
  saveLaunch(flash, launch, parts);
  return undefined;
}

/** A copy of what is saved in that folder, to look at. */
function readSaves(dir: string | undefined): Flash {
  const flash = new Flash();
  if (dir !== undefined) new StateFile(flash, dir);
  return flash;
}

/** How many digits "=" takes: as the options say, or else as the saved game has. */
function scriptedCodeLength(options: PlayOptions, launch: Launch): number {
  const dir = options.state === undefined ? undefined : readStateDir(options);
  return findCodeLength(readSaves(dir), endingSavedGame(launch));
}

/** A real image knows nothing of the options, and so cannot ask on its display. */
async function askAboutSavedGame(launch: Launch, dir: string | undefined): Promise<Launch> {
  if (!wouldEndGame(readSaves(dir), launch)) return launch;
  process.stdout.write("A saved game is under way. End it, and start a new one? [y/N] ");
  process.stdin.once("end", () => process.exit());
  const [answer] = await once(process.stdin, "data");
  return /^\s*y/i.test(String(answer)) ? endingSavedGame(launch) : launch;
}

async function findScript(
  { keys, json }: PlayOptions,
  codeLength: number,
): Promise<KeyScript | undefined> {
  if (keys !== undefined) return KeyScript.of(keys, codeLength);
  if (!process.stdin.isTTY) return readScript(decodeStream(process.stdin), codeLength);
  if (json) throw new UsageError("--json needs a script: give --keys, or pipe the keys in");
  if (!process.stdout.isTTY)
    throw new UsageError("the output is not a terminal: give a script with --keys");
  return undefined;
}

async function play(options: PlayOptions): Promise<void> {
  const { wiring, quirks, launch: wanted } = readBoardSetup(options);
  if (options.image !== undefined && isGameFolder(options.game))
    throw new UsageError(`an image has its own games: give --game ${options.game} to build`);
  const script = await findScript(options, scriptedCodeLength(options, wanted));
  const dir = !script || options.state !== undefined ? readStateDir(options) : undefined;
  let launch = script ? endingSavedGame(wanted) : wanted;
  if (options.image !== undefined) launch = await askAboutSavedGame(launch, dir);
  const followed = script ? undefined : await programInTerminal(options);
  const program = followed ?? (await programInScript(options));
  const parts = new Breadboard(wiring, quirks);
  // The display shows a game's exception as a card. Its stack waits until the terminal is free.
  const faults: unknown[] = [];
  const onError = (error: unknown): void =>
    void faults.push(program ? `mastermind: ${(error as Error).message}` : error);
  const board =
    options.image === undefined
      ? new VirtualBoard(parts, {
          program: program ?? PROGRAM,
          launch,
          noise: randomInt(2 ** 31),
          onError,
        })
      : await emulate(parts, launch, options.image);
  const saves = options.exercise === undefined ? openSaves(parts, launch, options, dir) : undefined;
  const live = script ? undefined : new LiveBoard(board, () => performance.now(), saves);

  process.once("exit", (status) => {
    // Status 1 is a crash, which the board would only repeat.
    if (status !== 1) live?.leave();
    if (followed?.exception) faults.push(`mastermind: ${followed.exception}`);
    if (saves?.failure) faults.push(`mastermind: ${saves.failure}`);
    for (const fault of faults) console.error(fault);
    if (faults.length > 0) process.exitCode ||= 1;
  });
  if (live) playInteractively(live, guideFor(program ?? PROGRAM), followed);
  if (live) followed?.follow(live);
  if (!script) return;
  await playScript(board, script, options.json === true, () => !!program && faults.length > 0);
  board.advance(SAVING_MS);
}

export function definePlay(command: Command): void {
  command
    .option("--keys <script>", 'play a script, such as "e =1234e <", and print the board')
    .option("--json", "print a line of JSON after each key of the script")
    .option("--image <file.uf2>", "play a Pico build on an emulated RP2040")
    .addOption(exerciseOption());
  addBoardOptions(command).action(play);
}

/** How long the perfect opponent keeps a player waiting at noughts and crosses. */
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { DOUBLE_PRESS_MS } from "../../../mcu-app/console/input/slips.js";
import { NOUGHTS } from "../../../mcu-app/games/noughts/index.js";
import { chooseMove } from "../../../mcu-app/games/noughts/opponent/levels.js";
import { Board } from "../../../mcu-app/games/noughts/rules/board.js";
import type { Size } from "../../../mcu-app/games/noughts/rules/size.js";
import { isDirect } from "../../../mcu-app/games/noughts/screens/view.js";
import { finish } from "../../../mcu-app/lib/task.js";
import type { EmulatedBoard } from "../../../sim/emulator/emulated-board.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { USUAL_RISE_NS } from "../../../sim/parts/i2c-bus.js";
import { changeSaved } from "../../../sim/saved.js";
import { KeyScript } from "../../../sim/script/keys.js";
import { ENTER, Player } from "../../../sim/script/player.js";
import { saveLaunch } from "../../hosts/launch.js";
import { emulate, FINGER_MS, timeSince } from "./rig.js";

const SIZES: readonly Size[] = [
  [3, 3, 3],
  [4, 4, 4],
  [6, 5, 4],
  [9, 9, 3],
  [9, 9, 4],
  [9, 9, 5],
  [9, 9, 7],
  [9, 9, 9],
].map(([width, height, count]) => ({ width, height, count }));
const GAMES = 10;
/** A search that gets this far has used all the work that a move may take. */
const WHOLE_PERCENT = 98;
/** An answer is whole once the display has stood still for this long. */
const STILL_MS = 40;
const GIVE_UP_MS = 5000;

function staysOpen(size: Size, moves: readonly number[]): boolean {
  const board = new Board(size);
  for (const cell of moves) board.play(cell);
  return board.result === "open";
}

/** Of the positions that take all the work allowed: the one of most slices, and the most crowded. */
function findHardest(size: Size): number[][] {
  const hard: { moves: number[]; slices: number }[] = [];
  for (let seed = 0; seed < GAMES; seed++) {
    for (const board = new Board(size); board.result === "open"; ) {
      const percents = [...chooseMove(board, "perfect", seed)];
      const moves = [...board.moves];
      // The LEDs of a draw would not tell when the move has been made.
      const endsGame = !staysOpen(size, [...moves, finish(chooseMove(board, "perfect", 0))]);
      board.play(finish(chooseMove(board, seed % 2 ? "normal" : "perfect", seed)));
      if ((percents.at(-1) ?? 0) >= WHOLE_PERCENT && moves.length > 0 && !endsGame)
        hard.push({ moves, slices: percents.length });
    }
  }
  const longest = hard.toSorted((one, other) => other.slices - one.slices);
  const fullest = hard.toSorted((one, other) => other.moves.length - one.moves.length);
  return [...longest.slice(0, 1), ...fullest.slice(0, 1)].map(({ moves }) => moves);
}

/** The keys that lead up to the last of the moves, and the button that then makes it. */
function findKeys(size: Size, moves: readonly number[]): [string, number] {
  const board = new Board(size);
  const cell = moves[moves.length - 1];
  if (isDirect(size)) return [String(board.rowOf(cell) + 1), board.columnOf(cell)];
  const cursor = moves.at(-2) ?? (size.height >> 1) * size.width + (size.width >> 1);
  const down = board.rowOf(cell) - board.rowOf(cursor);
  const right = board.columnOf(cell) - board.columnOf(cursor);
  const steps = (count: number, [back, on]: string): string =>
    (count < 0 ? back : on).repeat(Math.abs(count));
  return [steps(down, "23") + steps(right, "14"), ENTER];
}

/** The LEDs have the opponent's colour while it thinks, and then the player's again. */
function timeAnswer(chip: EmulatedBoard, button: number, opponentColour: string): number {
  const { buttons, clock, lcd, leds } = chip.parts;
  const startUs = clock.nowUs;
  function until(isDone: () => boolean): void {
    while (!isDone()) {
      if (clock.nowUs - startUs > 1000 * GIVE_UP_MS) throw new Error("the opponent has not moved");
      chip.advance(1);
    }
  }
  const isThinking = (): boolean => leds.some(({ colour }) => colour === opponentColour);
  buttons[button].setPressed(true);
  clock.after(1000 * FINGER_MS, () => buttons[button].setPressed(false));
  until(isThinking);
  until(() => !isThinking());
  const movedAtUs = clock.nowUs;
  until(() => lcd.changedAtUs > movedAtUs && clock.nowUs - lcd.changedAtUs > 1000 * STILL_MS);
  return timeSince(chip.parts, startUs);
}

/** The answer to the last of the moves; with none, the opening. A 20x4 has the most to draw. */
function timeMove(image: string, size: Size, moves: readonly number[]): number {
  const parts = new Breadboard({ ...PICO_WIRING, lcd: "20x4" }, { riseNs: USUAL_RISE_NS });
  const setup = { ...size, opponent: "perfect", opponentFirst: moves.length % 2 === 0 } as const;
  const game = {
    setup,
    seed: 0,
    noughtsMs: 0,
    crossesMs: 0,
    lostMs: [0, 0],
    moves: moves.slice(0, -1),
  };
  saveLaunch(parts.flash, { game: NOUGHTS.name }, { lcdSize: "20x4" });
  changeSaved(parts.flash, NOUGHTS, (blank) => ({
    ...blank,
    setup,
    game: moves.length > 0 ? game : undefined,
  }));
  const chip = emulate(image, parts);
  const player = new Player(chip);
  const [keys, button] = moves.length > 0 ? findKeys(size, moves) : ["", ENTER];
  player.switchOn();
  // An ENTER that came sooner would be taken for a slip.
  for (const key of KeyScript.of(`e ${keys} (${DOUBLE_PRESS_MS})`)) player.play(key);
  return timeAnswer(chip, button, setup.opponentFirst ? "blue" : "red");
}

export function timeNoughtsMoves(image: string): number[] {
  return SIZES.flatMap((size) =>
    [[], ...findHardest(size)].map((moves) => timeMove(image, size, moves)),
  );
}

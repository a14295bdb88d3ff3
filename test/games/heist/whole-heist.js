/** Plays a heist from its first card to its loot, by what the display shows. */
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import { ROOMS } from "../../../mcu-app/games/heist/rules/castle.js";
import { FLOOR_NAMES } from "../../../mcu-app/games/heist/texts.js";
import { codeOf } from "../../../mcu-app/games/mastermind/rules/code.js";
import { findWrongClue } from "../../../mcu-app/games/mastermind/rules/score.js";
import { GAMES } from "../../../mcu-app/main.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import { playRound, startRound } from "../../../sim/arcade/round.js";
import { View } from "../../../sim/arcade/view.js";
import { loadPlayer } from "../../../tools/dev/arcade/players.js";
import Burglar from "../../../tools/dev/players/heist.js";
import { virtualTable } from "../../support/table.js";

const MOST_FLOOR_MS = 10 * 60_000;
const ROOM_PLAYERS = await Promise.all(ROOMS.map(({ game }) => loadPlayer({ name: game })));

export function codesThatFit(clues) {
  return Array.from({ length: 10_000 }, (_, number) => codeOf(number)).filter(
    (code) => new Set(code).size === 4 && findWrongClue(code, clues) < 0,
  );
}

function readClues(table) {
  const clues = new Map();
  for (let page = 0; page < ROOMS.length; page++) {
    const view = new View(table.parts);
    for (let row = 0; row < view.rows - 1; row++)
      for (const [, guess, a, b] of view.text(row).matchAll(/(\d{4}) (\d)A(\d)B/g))
        clues.set(guess, { guess, a: Number(a), b: Number(b) });
    table.hold(3, 500).release(3);
  }
  return [...clues.values()];
}

/** `onView` sees all but the rooms. With `cutsPower`, each room is broken off once. */
export function playHeist({
  seed = 1,
  lcd = PICO_WIRING.lcd,
  games = GAMES,
  skips = false,
  cutsPower = false,
  losesRooms = false,
  onView,
}) {
  const table = virtualTable({ game: "heist", wiring: { lcd }, chip: { games, launch: { seed } } });
  const { board, parts } = table.start();
  const burglar = new Burglar(seed);
  burglar.skips = skips;
  let floor = 0;
  const rooms = [];

  /** Gives the bottom row. */
  function playUntil(pattern) {
    let bottom;
    const isThere = (view) => {
      onView?.(view);
      const top = view.text(0);
      floor = Math.max(
        floor,
        FLOOR_NAMES.findIndex(([name]) => top.startsWith(name)),
      );
      bottom = view.text(view.rows - 1);
      return pattern.test(bottom);
    };
    if (!burglar.play(board, isThere, MOST_FLOOR_MS))
      throw new Error(`stuck on floor ${floor}, at: ${table.rows.join("|")}`);
    // Its own ENTER may have led here, and another at once would be taken for a slip.
    table.wait(400);
    return bottom;
  }

  while (playUntil(/^ENTER: start|Code: \d{4}/).startsWith("ENTER")) {
    if (cutsPower) {
      startRound(board);
      table.wait(1000).start();
      playUntil(/^ENTER: start/);
    }
    const Kind = losesRooms ? ArcadePlayer : ROOM_PLAYERS[floor];
    rooms.push({ game: ROOMS[floor].game, ...playRound(board, new Kind(seed)) });
  }
  const codes = codesThatFit(readClues(table.wait(100)));
  table.play(`=${codes[0]} e`);
  playUntil(/^ENTER: new heist/);
  const loot = Number(/Loot: \$(\d+)/.exec(table.rows[0])?.[1]);
  return { table, rooms, codes, loot, minutes: parts.clock.nowUs / 60e6 };
}

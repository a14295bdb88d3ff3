/** How action games keep time: each is played by its test player, on the emulated chip. */
import { join } from "node:path";
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import type { Game } from "../../../mcu-app/console/game.js";
import type { LcdSize } from "../../../mcu-app/drivers/wiring.js";
import { GAMES } from "../../../mcu-app/main.js";
import { Masher } from "../../../sim/arcade/player.js";
import { isArcadeGame } from "../../../sim/arcade/round.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { USUAL_RISE_NS } from "../../../sim/parts/i2c-bus.js";
import { changeSaved, saveLaunch } from "../../../sim/saved.js";
import { Player } from "../../../sim/script/player.js";
import { PROJECT_DIR } from "../../files.js";
import { type Build, buildImage } from "../../sdk/mcconfig.js";
import { findGame, loadPlayer, type PlayerClass } from "../arcade/players.js";
import { ActionWatch } from "./action-watch.js";
import { findFunctions } from "./memory.js";
import { emulate } from "./rig.js";

/** Longer than a result waits for quiet, and than a countdown. */
const BETWEEN_ENTERS_MS = 2000;
/** A minute of play may take many short rounds, but none takes this many presses to start. */
const MOST_ENTERS = 12;
/** The 20x4 has no budget, and is played for this part of the time. */
const SHARE_OF_20X4 = 0.25;
/** Sound takes time and makes garbage, so a board with a buzzer is the worse case. */
const WIRING = { ...PICO_WIRING, buzzer: 26 };

export interface ActionOptions {
  readonly game?: string;
  readonly lcd?: LcdSize;
  readonly seconds: number;
  readonly level: number;
}

type Figures = Record<string, number | number[]>;

class Bench {
  readonly #image: string;
  readonly #addresses: readonly number[];

  constructor(release: Build) {
    const manifest = join(PROJECT_DIR, "tools/dev/bench/watched/manifest.json");
    const build = {
      ...release,
      config: { wiring: WIRING },
      program: { name: "watched", manifest },
    };
    this.#image = buildImage(build).image;
    this.#addresses = findFunctions(build, [
      "modSetTimeZone",
      "fxCollect",
      "fxNewSlot",
      "fxNewChunk",
      "xs_pwm_constructor_",
    ]);
  }

  play(game: Game, Kind: PlayerClass, lcd: LcdSize, level: number, playMs: number): ActionWatch {
    const parts = new Breadboard({ ...WIRING, lcd }, { riseNs: USUAL_RISE_NS });
    saveLaunch(parts.flash, { game: game.name }, { lcdSize: lcd });
    if (isArcadeGame(game)) changeSaved(parts.flash, game, (saved) => ({ ...saved, level }));
    const board = emulate(this.#image, parts);
    const watch = new ActionWatch(parts);
    const [report, collect, newSlot, newChunk, newPwm] = this.#addresses;
    const fingers = new Player(board);
    fingers.switchOn();
    // The chip's clock started with the breadboard's, and is the finer of the two.
    board.watch(report, ({ core, clock }) =>
      watch.onReport(core.registers[0] | 0, clock.nanos / 1e6),
    );
    board.watch(collect, () => watch.onCollection());
    for (const address of [newSlot, newChunk]) board.watch(address, () => watch.onAllocation());
    board.watch(newPwm, () => watch.onNewPitch());
    // Past the welcome.
    fingers.play("e");
    for (let enters = 0; watch.playedMs < playMs; enters++) {
      if (enters === MOST_ENTERS) throw new Error(`ENTER leads to no action in ${game.name}`);
      // Button 1 skips a story's talk, and does nothing on an arcade game's cards.
      if (enters > 0) fingers.play("1");
      fingers.play("e");
      for (let ms = 0; ms < BETWEEN_ENTERS_MS && !watch.isInAction; ms += 20) board.advance(20);
      if (watch.isInAction) enters = 0;
      const isDone = (): boolean => !watch.isInAction || watch.playedMs >= playMs;
      new Kind().play(board, isDone, playMs);
    }
    return watch;
  }
}

function figuresOf(watches: readonly ActionWatch[], suffix: string): Figures {
  const sum = (count: keyof ActionWatch["counts"]): number =>
    watches.reduce((total, { counts }) => total + counts[count], 0);
  return {
    [`frame${suffix}Ms`]: watches.flatMap(({ frameMs }) => frameMs),
    [`pressToAction${suffix}Ms`]: watches.flatMap(({ pressMs }) => pressMs),
    [`droppedSteps${suffix}`]: sum("droppedSteps"),
    [`playCollections${suffix}`]: sum("collections"),
    [`playFlashWrites${suffix}`]: sum("flashWrites"),
    [`allocatingTurns${suffix}`]: sum("allocatingTurns"),
  };
}

/** The action games are those of the arcade, and any other that has a test player. */
export async function timeActions(release: Build, options: ActionOptions): Promise<Figures> {
  const players = new Map<Game, PlayerClass>();
  for (const game of GAMES) {
    const Kind = (await loadPlayer(game)) ?? (isArcadeGame(game) ? Masher : undefined);
    if (Kind) players.set(game, Kind);
  }
  const all = [...players.keys()];
  const games = options.game === undefined ? all : [findGame(options.game, all)];
  const bench = new Bench(release);
  const figures: Figures = {};
  for (const lcd of options.lcd ? [options.lcd] : (["16x2", "20x4"] as const)) {
    const playMs = 1000 * options.seconds * (lcd === "20x4" && !options.lcd ? SHARE_OF_20X4 : 1);
    const watches = games.map((game) =>
      bench.play(game, players.get(game) as PlayerClass, lcd, options.level, playMs),
    );
    Object.assign(figures, figuresOf(watches, lcd === "20x4" ? "On20x4" : ""));
    if (lcd === "20x4" || games.length === 1) continue;
    games.forEach(({ name }, at) => {
      figures[`${name}FrameMs`] = watches[at].frameMs;
      figures[`${name}PressMs`] = watches[at].pressMs;
      figures[`${name}AllocatingTurns`] = watches[at].counts.allocatingTurns;
    });
  }
  return figures;
}

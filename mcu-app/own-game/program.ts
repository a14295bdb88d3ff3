/** The console, with a user's game in front of the built-in ones. It loads the game at each start. */
import { Firmware } from "../console/firmware.js";
import { type Game, UNNUMBERED } from "../console/game.js";
import * as surface from "../console/index.js";
import type { Host, Program, Running } from "../console/program.js";
import type { Clock } from "../drivers/io.js";
import type { Log } from "../exercise/globals.js";
import { Guard } from "../exercise/guard.js";
import { Loader, type Module } from "../exercise/loader.js";
import { freeze } from "../lib/freeze.js";
import { complete, GAME_FILE } from "./definition.js";
import { createGlobals } from "./globals.js";
import { claimRecord } from "./record.js";

export const CONSOLE_MODULE = "mastermind-mcu/console";
const OUTSIDE = freeze({ [CONSOLE_MODULE]: { ...surface } });

interface CompiledGame {
  /** By their paths in the game's folder. */
  readonly files: Readonly<Record<string, Module>>;
  readonly log?: Log;
}

function loadGame(loader: Loader, others: readonly Game[], { store }: Host): Game {
  const exports = loader.load(GAME_FILE);
  // What the compiler leaves of a file with a fault has no exports of its own, and throws at a call.
  if (!Object.hasOwn(exports, "default")) (exports.default as (() => never) | undefined)?.();
  const definition = complete(exports.default, others);
  return { ...definition, ...claimRecord(definition.name, definition, store) };
}

/** Takes the place of a game that cannot be loaded, so that the console shows why. */
function brokenGame(error: unknown): Game {
  function open(): never {
    throw error;
  }
  const definition = complete({ name: "broken", title: GAME_FILE, help: "", open }, []);
  return { ...definition, number: UNNUMBERED };
}

/** Gives the game's loops a new allowance at each turn. */
function guarding(clock: Clock, guard: Guard): Clock {
  return {
    ticks: (): number => clock.ticks(),
    noise: (): number => clock.noise(),
    alarm: (turn: () => void): ((delayMs: number) => void) =>
      clock.alarm(() => {
        guard.startRun();
        turn();
      }),
  };
}

function start(host: Host, { files, log }: CompiledGame, others: readonly Game[]): Running {
  const guard = new Guard(host.clock);
  const loader = new Loader(files, OUTSIDE, createGlobals(host, guard, log));
  let { launch } = host;
  let game: Game;
  try {
    guard.startRun();
    game = loadGame(loader, others, host);
  } catch (error) {
    game = brokenGame(error);
    launch = { ...launch, skipsWelcome: true };
  }
  launch = { ...launch, game: launch?.game ?? game.name };
  const guarded = { ...host, launch, clock: guarding(host.clock, guard) };
  return new Firmware(guarded, [game, ...others], (error) => loader.explain(error));
}

/** Its `games` are the built-in ones alone: the user's is known once it runs, from `status.games`. */
export function ownGameProgram(given: CompiledGame, builtIn: readonly Game[]): Program {
  const compiled = given;
  const games = Object.freeze([...builtIn].sort((one, other) => one.number - other.number));
  return Object.freeze({ games, start: (host: Host): Running => start(host, compiled, games) });
}

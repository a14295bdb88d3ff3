/** Plays in a terminal in raw mode. */
import { constants } from "node:os";
import { emitKeypressEvents, type Key } from "node:readline";
import type { Match } from "../../../mcu-app/games/noughts/rules/match.js";
import { wantsColour } from "../../../sim/terminal/drawing.js";
import { takeTerminal } from "../../../sim/terminal/screen.js";
import { drawGame, drawLegend, painter } from "./drawing.js";
import { TypedGame } from "./typed-game.js";

const CLOCK_CHECK_MS = 100;

export function playInTerminal(newMatch: () => Match): void {
  const { stdin, stdout } = process;
  const paint = painter(wantsColour(stdout));
  const newGame = (): TypedGame => new TypedGame(newMatch(), () => performance.now());
  let game = newGame();
  let drawn: string[] = [];

  /** Writes only the lines that have changed. */
  function draw(): void {
    game.runClock();
    const lines = [...drawGame(game, paint), "", drawLegend(game.match)];
    const changes = lines.map((line, at) =>
      line === drawn[at] ? "" : `\x1b[${at + 1}H${line}\x1b[K`,
    );
    const text = (drawn.length === 0 ? "\x1b[2J" : "") + changes.join("");
    if (text) stdout.write(text);
    drawn = lines;
  }

  function quit(): never {
    // This runs after the terminal is given back, so the last position stays in view.
    process.once("exit", () => console.log(drawGame(game, paint).join("\n")));
    process.exit(0);
  }

  /** A key such as Delete sends a sequence with a digit in it, and comes here as no character. */
  function onKeypress(character: string | undefined, { name, ctrl }: Key): void {
    if (ctrl && name === "c") process.exit(128 + constants.signals.SIGINT);
    if (character === "q" || (ctrl && name === "d")) quit();
    if (character === "n" && game.match.isOver) game = newGame();
    else game.type(character ?? "");
    draw();
  }

  takeTerminal();
  emitKeypressEvents(stdin);
  stdin.on("keypress", onKeypress).on("end", quit);
  stdout.on("resize", () => {
    drawn = [];
  });
  draw();
  setInterval(draw, CLOCK_CHECK_MS);
}

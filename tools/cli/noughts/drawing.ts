/** The game as lines of text. All that a colour shows is also written, so it reads without colour. */
import { EMPTY, type Mark, nameOf, O, X } from "../../../mcu-app/games/noughts/rules/board.js";
import { formatClock, type Match } from "../../../mcu-app/games/noughts/rules/match.js";
import type { TypedGame } from "./typed-game.js";

/** ANSI codes. Noughts are blue and crosses red, as on the board's LEDs. */
const MARK_STYLES: Readonly<Record<"O" | "X", string>> = { O: "1;94", X: "1;91" };
const RULE = "2";
const REVERSED = "7";
const UNDERLINED = "4";
const WARNING = "1;33";

type Paint = (text: string, style: string) => string;

export function painter(hasColour: boolean): Paint {
  return (text, style) => (hasColour ? `\x1b[${style}m${text}\x1b[0m` : text);
}

function drawMark(mark: Mark, paint: Paint): string {
  return paint(nameOf(mark), MARK_STYLES[nameOf(mark)]);
}

function drawCell({ board }: Match, cell: number, paint: Paint): string {
  if (board.cells[cell] === EMPTY) return "   ";
  const name = nameOf(board.cells[cell] as Mark);
  const style = MARK_STYLES[name];
  if (board.winningCells.includes(cell)) return paint(`[${name}]`, `${style};${REVERSED}`);
  return ` ${paint(name, cell === board.moves.at(-1) ? `${style};${UNDERLINED}` : style)} `;
}

export function drawGrid({ match, row: typedRow }: TypedGame, paint: Paint): string[] {
  const { width, height } = match.setup;
  const columns = Array.from({ length: width }, (_, column) => column);
  const bar = paint("│", RULE);
  function rule([left, middle, right]: string): string {
    return `   ${paint(left + columns.map(() => "───").join(middle) + right, RULE)}`;
  }
  const lines = [`     ${columns.map((column) => column + 1).join("   ")}`];
  for (let row = 0; row < height; row++) {
    const label = row + 1 === typedRow ? paint(`>${row + 1}`, REVERSED) : ` ${row + 1}`;
    const cells = columns.map((column) => drawCell(match, row * width + column, paint));
    lines.push(rule(row === 0 ? "┌┬┐" : "├┼┤"), `${label} ${bar}${cells.join(bar)}${bar}`);
  }
  return [...lines, rule("└┴┘")];
}

export function drawStatus({ match, row }: TypedGame, paint: Paint): string {
  const { result, turn } = match.board;
  if (result === "open")
    return `${drawMark(turn, paint)} to move${row === undefined ? "." : `: row ${row}, column _`}`;
  if (result !== "draw") return `${drawMark(result === "O" ? O : X, paint)} wins!`;
  return match.quicker ? `Draw. ${drawMark(match.quicker, paint)} was quicker.` : "Draw.";
}

function drawClocks(match: Match, paint: Paint): string {
  const clocks = ([O, X] as const).map((mark) => {
    const thinkingMs = match.thinkingMs(mark);
    // Tenths show who was quicker, but would have a running clock redrawn ten times a second.
    const tenths = match.isOver ? `.${Math.floor(thinkingMs / 100) % 10}` : "";
    const level = mark === match.opponentMark ? ` (${match.setup.opponent})` : "";
    return `${drawMark(mark, paint)}${level} ${formatClock(thinkingMs)}${tenths}`;
  });
  return clocks.join("    ");
}

/** A board of nine rows just fits a terminal of 24 lines. */
export function drawGame(game: TypedGame, paint: Paint): string[] {
  const { match, refusal } = game;
  const status = drawStatus(game, paint) + (refusal && ` ${paint(refusal, WARNING)}`);
  return [...drawGrid(game, paint), `   ${drawClocks(match, paint)}`, `   ${status}`];
}

export function drawLegend({ isOver, setup }: Match): string {
  if (isOver) return "   n plays again, q quits.";
  return `   ${setup.count} in a line win. Type a row, then a column. q quits.`;
}

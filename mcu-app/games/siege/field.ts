/** Draws a battle: the shop above, the lane below, and on a 20x4 what beats what. */
import { BLUE, type Frame, GREEN, lit, RED, type Sprite } from "../../console/index.js";
import { pointOutHero } from "../common/hero.js";
import { OURS, THEIRS, TOWERS } from "./art.js";
import { type Army, counterTo, KIND_COUNT, REACHES, TOP_RANK } from "./rules/army.js";
import { type Battle, LANE } from "./rules/battle.js";
import { TEXTS } from "./texts.js";

const WIDTH: number = LANE + 2;
const SHOP_COLUMN = 4;
/** The first unit in the shop, after its button's digit. */
const UNIT_COLUMN: number = SHOP_COLUMN + 1;
const ITEM_COLUMNS = 3;
const UPGRADE_COLUMN: number = UNIT_COLUMN + KIND_COUNT * ITEM_COLUMNS;
const RANK_COLUMNS = 2;
const TURNS_A_PAGE = 3;

/** The kind that beats the board's newest unit, unless that has just been sent. */
function findAnswer({ player, board }: Battle): number | undefined {
  if (board.count === 0) return undefined;
  const answer = counterTo(board.kinds[board.count - 1]);
  return player.count > 0 && player.lastKind === answer ? undefined : answer;
}

function ledsOf(battle: Battle): number {
  const { player } = battle;
  const answer = findAnswer(battle);
  let leds = player.canUpgrade ? lit(KIND_COUNT, RED) : 0;
  for (let kind = 0; kind < KIND_COUNT; kind++)
    if (player.canBuy(kind)) leds |= lit(kind, kind === answer ? GREEN : BLUE);
  return leds;
}

function drawGoods(frame: Frame, left: number): void {
  frame.drawText(left + SHOP_COLUMN, 0, TEXTS.goods);
  for (let kind = 0; kind < KIND_COUNT; kind++)
    frame.drawSprite(left + UNIT_COLUMN + kind * ITEM_COLUMNS, 0, OURS[kind]);
}

function drawPrices(frame: Frame, left: number, row: number, { rank, upgradeCost }: Army): void {
  frame.drawText(left + SHOP_COLUMN, row, TEXTS.prices);
  if (rank < TOP_RANK)
    frame.drawNumber(left + UPGRADE_COLUMN, row, upgradeCost, upgradeCost > 9 ? 2 : 1);
  else frame.drawText(left + UPGRADE_COLUMN, row, TEXTS.arrow);
}

/** A 16x2 has one row for the goods and their prices, so there they take turns. */
function drawShop(frame: Frame, left: number, { player, turns }: Battle): void {
  frame.drawNumber(frame.drawText(left, 0, TEXTS.money), 0, player.coins, player.coins > 9 ? 2 : 1);
  if (frame.rows > 2) {
    drawGoods(frame, left);
    drawPrices(frame, left, 1, player);
    drawCounters(frame, left);
  } else if (turns % (2 * TURNS_A_PAGE) < TURNS_A_PAGE) drawGoods(frame, left);
  else drawPrices(frame, left, 0, player);
}

function drawCounters(frame: Frame, left: number): void {
  frame.drawText(0, 2, TEXTS.beats);
  for (let kind = 0; kind < KIND_COUNT; kind++)
    frame.drawSprite(left + UNIT_COLUMN + counterTo(kind) * ITEM_COLUMNS, 2, THEIRS[kind]);
}

function drawRank(frame: Frame, column: number, row: number, rank: number): void {
  frame.drawNumber(frame.drawText(column, row, TEXTS.rank), row, rank, 1);
}

function drawOpening(frame: Frame, left: number, row: number): void {
  pointOutHero(frame, left, row);
  frame.learn(TEXTS.prices);
  frame.learn(TEXTS.rank);
  frame.learn(TEXTS.blow);
  frame.learn(TEXTS.arrow);
}

function drawArmy(
  frame: Frame,
  row: number,
  home: number,
  step: number,
  army: Army,
  art: readonly Sprite[],
): void {
  const { count, places, kinds } = army;
  frame.drawSprite(home, row, TOWERS[army.wall]);
  for (let unit = 0; unit < count && places[unit] > 0; unit++)
    frame.drawSprite(home + step * places[unit], row, art[kinds[unit]]);
}

/** With `showsBlows`, an arrow flies, or the unit that is losing the fight flashes. */
export function drawField(frame: Frame, battle: Battle, showsBlows: boolean): void {
  const { player, board } = battle;
  const left = (frame.columns - WIDTH) >> 1;
  const right = left + WIDTH - 1;
  const row = frame.rows - 1;
  const isLarge = frame.rows > 2;
  drawShop(frame, left, battle);
  frame.leds = ledsOf(battle);
  // A rank stands by its tower: behind it on a 20x4, and in the lane, under the units, on a 16x2.
  if (player.rank > 0) drawRank(frame, isLarge ? 0 : 1, row, player.rank);
  if (board.rank > 0) drawRank(frame, isLarge ? right + 1 : right - RANK_COLUMNS, row, board.rank);
  if (battle.turns === 0 && player.count === 0) drawOpening(frame, left, row);
  drawArmy(frame, row, left, 1, player, OURS);
  drawArmy(frame, row, right, -1, board, THEIRS);
  if (!showsBlows || player.count === 0 || board.count === 0) return;

  const { distance } = battle;
  const front = left + player.places[0];
  if (distance === 1) frame.drawText(battle.isPlayerAhead ? front + 1 : front, row, TEXTS.blow);
  else if (distance <= Math.max(REACHES[player.kinds[0]], REACHES[board.kinds[0]]))
    frame.drawText(front + 1, row, TEXTS.arrow);
}

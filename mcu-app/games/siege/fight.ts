import {
  type Button,
  type Frame,
  type Play,
  type Text,
  type Tune,
  TunePlayer,
  tune,
} from "../../console/index.js";
import { drawField } from "./field.js";
import { KIND_COUNT, WALL } from "./rules/army.js";
import { Battle } from "./rules/battle.js";
import type { Campaign } from "./rules/campaign.js";
import { TEXTS } from "./texts.js";

const STEP_MS = 50;
/** The last steps of a turn, long enough for liquid crystal to show. */
const BLOW_STEPS = 3;
const UPGRADE_BUTTON = 4;
/** For each one knocked down, and after a win for each of the player's that stands. */
const POINTS_A_BRICK = 10;
/** A win scores a point for each turn that it has taken less than these. */
const PAR_TURNS = 200;
const PROMOTION: Tune = tune(STEP_MS, "C5 E5 G5:2");
const CRUMBLING: Tune = tune(STEP_MS, "E3 C3:2");

/** One siege in real time. An order is carried out at once, and counts from the next turn. */
export class Fight implements Play {
  readonly stepMs = STEP_MS;
  readonly battle: Battle;
  readonly #stepsATurn: number;
  readonly #sound = new TunePlayer();
  #stepsLeft: number;
  #hasBought = false;

  constructor(campaign: Campaign) {
    this.battle = new Battle(campaign);
    this.#stepsATurn = campaign.stepsATurn;
    this.#stepsLeft = campaign.stepsATurn;
  }

  get isOver(): boolean {
    return this.battle.isOver;
  }

  get isWon(): boolean {
    return this.battle.isWon;
  }

  get score(): number {
    const { player, board, turns } = this.battle;
    const bonus = this.isWon ? POINTS_A_BRICK * player.wall + Math.max(0, PAR_TURNS - turns) : 0;
    return POINTS_A_BRICK * (WALL - board.wall) + bonus;
  }

  get verdict(): Text {
    return this.isWon ? TEXTS.won : TEXTS.lost;
  }

  step(): void {
    this.#sound.advance(STEP_MS);
    if (--this.#stepsLeft > 0) return;
    const { player, board } = this.battle;
    const walls = player.wall + board.wall;
    this.#stepsLeft = this.#stepsATurn;
    this.battle.turn();
    if (player.wall + board.wall < walls) this.#sound.play(CRUMBLING);
  }

  button(button: Button, isDown: boolean): void {
    const { battle } = this;
    if (!isDown) return;
    if (button <= KIND_COUNT) this.#hasBought = battle.buy(battle.player, button - 1);
    else if (button === UPGRADE_BUTTON && battle.player.upgrade()) this.#sound.play(PROMOTION);
  }

  takeBack(): void {
    if (this.#hasBought) this.battle.player.refund();
  }

  draw(frame: Frame): void {
    drawField(frame, this.battle, this.#stepsLeft <= BLOW_STEPS);
    frame.tone = this.#sound.tone;
  }
}

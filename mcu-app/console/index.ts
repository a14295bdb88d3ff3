/** `mastermind-mcu/console`: all that a game may use. docs/console.md explains every member. */

export { demand, type Reader, type Writer } from "../lib/bytes.js";
export { freeze } from "../lib/freeze.js";
export { JITTER_MS, REACTION_MS } from "../lib/person.js";
export { Random } from "../lib/random.js";
export { freezeTasks, type Task } from "../lib/task.js";
export type { Action } from "./action.js";
export { type ArcadeGame, arcadeGame } from "./arcade/arcade.js";
export { buttonsCard } from "./arcade/card.js";
export type { Play } from "./arcade/definition.js";
export { Stage } from "./arcade/stage.js";
export { wrap } from "./display/pager.js";
export type { Frame } from "./frame.js";
export {
  type Game,
  LEVEL_NUMBERS,
  LOST_AT_A_CUT_MS,
  type Outcome,
  type OwnGame,
  SAVE_CLOCK_EVERY_MS,
  type Shell,
  type UsualEntries,
} from "./game.js";
export { allLit, BLUE, GREEN, LED_COUNT, lit, RED, rainbow, SHOW_STEP_MS } from "./lights.js";
export {
  type Arrows,
  type BusyScreen,
  type Button,
  type DisplaySize,
  ENTER,
  type Key,
  type KeysScreen,
  READING_MS,
  type Screen,
  type Screens,
} from "./screen.js";
export { announcement, card, confirm } from "./screens/cards.js";
export { type Entry, ListScreen, linesScreen, nextOf } from "./screens/list.js";
export { thinking } from "./screens/thinking.js";
export {
  paintRow,
  ROW_OF_DOTS,
  repaint,
  SPRITE_HEIGHT,
  SPRITE_WIDTH,
  type Sprite,
  sheet,
  sprite,
  spriteOf,
} from "./sprite.js";
export { defineTexts, fill, fixed, lines, paragraphs, type Text, translate } from "./text.js";
export { PHRASES } from "./texts.js";
export { type Tune, TunePlayer, toneAt, tune } from "./tune.js";

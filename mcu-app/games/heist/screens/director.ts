/** Chooses each screen from the checkpoint alone, so a heist goes on after a power cut as it would have. */
import {
  card,
  confirm,
  type Frame,
  fill,
  type Game,
  type Key,
  LEVEL_NUMBERS,
  lines,
  type Outcome,
  PHRASES,
  READING_MS,
  rainbow,
  type Screen,
  SHOW_STEP_MS,
  type Shell,
  thinking,
} from "../../../console/index.js";
import { ROOMS } from "../rules/castle.js";
import {
  afterRoom,
  afterScene,
  FEES,
  floorOf,
  HEIST_NUMBERS,
  type Heist,
  isAtSafe,
  newHeist,
  retryingRoom,
} from "../rules/heist.js";
import type { ClueMaker } from "../rules/safe.js";
import type { Saved } from "../saved.js";
import type { Story } from "../story/story.js";
import { RANKS, WORDS } from "../texts.js";
import { chaseCard } from "./chase.js";
import { hallCard } from "./corridor.js";
import { cutscene } from "./cutscene.js";
import { safeCard } from "./safe.js";

export class Director implements Story {
  readonly shell: Shell<Saved>;
  readonly #makeClues: ClueMaker;

  constructor(shell: Shell<Saved>, makeClues: ClueMaker) {
    this.#makeClues = makeClues;
    this.shell = shell;
  }

  get heist(): Heist {
    return this.shell.state.heist as Heist;
  }

  save(heist: Heist): void {
    this.shell.save({ ...this.shell.state, heist });
  }

  goOn(heist: Heist): void {
    this.save(heist);
    this.resume();
  }

  /** Goes on from the checkpoint, or with none starts a heist. */
  resume(): void {
    const { shell } = this;
    const { heist } = shell.state;
    if (!heist) shell.show(this.#planning());
    else if (heist.scenes.length > 0)
      shell.show(cutscene(shell, heist, this.#room !== undefined, () => this.#endScene()));
    else if (heist.trouble)
      shell.show(heist.trouble === "seen" ? chaseCard(this) : this.#offerRetry());
    else if (heist.roomTries > 0) this.#playRoom();
    else shell.show(isAtSafe(heist) ? safeCard(this) : hallCard(this));
  }

  /** This floor's game, unless the firmware was built without it. */
  get #room(): Game | undefined {
    const name = ROOMS[floorOf(this.heist)]?.game;
    return this.shell.games.find((game) => game.name === name && game.challenge);
  }

  #planning(): Screen {
    const number = this.shell.random.below(HEIST_NUMBERS);
    return thinking(this.#makeClues(number, ROOMS.length), ({ code, clues }) =>
      this.goOn(newHeist(number, code, clues)),
    );
  }

  #endScene(): void {
    const { shell, heist } = this;
    if (heist.scenes[0] !== "getaway") {
      this.goOn(afterScene(heist));
      return;
    }
    const { best } = shell.state;
    shell.save({ best: Math.max(best ?? 0, heist.coins) });
    shell.show(lootScreen(heist.coins, best, () => this.resume()));
  }

  #playRoom(): void {
    const { shell, heist } = this;
    const { difficulty } = ROOMS[floorOf(heist)];
    const number = (heist.number + HEIST_NUMBERS * heist.roomTries) % LEVEL_NUMBERS;
    const onDecided = ({ isWon }: Outcome): void =>
      this.save(isWon ? afterRoom(heist, true) : { ...heist, trouble: "roomLost" });
    const round = this.#room?.challenge?.(
      shell,
      { difficulty, number },
      () => this.resume(),
      onDecided,
    );
    if (round) shell.show(round);
    else this.goOn(afterRoom(heist, true));
  }

  #offerRetry(): Screen {
    const { shell, heist } = this;
    const giveUp = (): void => this.goOn(afterRoom(heist, false));
    return card(fill(WORDS.retry, FEES.retry), WORDS.giveUp, (key: Key): void => {
      if (key === 2) this.goOn(retryingRoom(heist));
      else if (key === "enter") shell.push(confirm(shell, WORDS.reallyGiveUp, giveUp));
    });
  }
}

function lootScreen(coins: number, best: number | undefined, onEnter: () => void): Screen {
  const rank = RANKS.find((earned) => coins >= earned.coins)?.name;
  const remark =
    best === undefined || coins > best ? PHRASES.newBest : fill(PHRASES.best, `$${best}`);
  const text = lines(fill(WORDS.loot, coins), rank, remark);
  let shownMs = 0;
  return {
    draw(frame: Frame): void {
      frame.top = text;
      frame.bottom = WORDS.enterRestarts;
      frame.leds = rainbow(shownMs);
    },
    advance(elapsedMs: number): boolean {
      const isDue = (shownMs % SHOW_STEP_MS) + elapsedMs >= SHOW_STEP_MS;
      shownMs += elapsedMs;
      return isDue;
    },
    press(key: Key): void {
      if (key === "enter" && shownMs >= READING_MS) onEnter();
    },
  };
}

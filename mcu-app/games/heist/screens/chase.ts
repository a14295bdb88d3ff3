/** From being seen by a guard to the fine. The heist is saved as "seen" until that is settled. */
import {
  buttonsCard,
  type Frame,
  fill,
  fixed,
  freeze,
  Random,
  type Screen,
  Stage,
  type Tune,
  toneAt,
  tune,
} from "../../../console/index.js";
import { HEART } from "../../common/hero.js";
import { KIND_LEGEND } from "../../common/quick-time/play.js";
import { STEP_MS } from "../rules/hall.js";
import { afterChase, FEES, floorOf } from "../rules/heist.js";
import type { Walk } from "../rules/walk.js";
import { CAUGHT, ESCAPED } from "../story/lines.js";
import { dialogue } from "../story/scenes.js";
import type { Story } from "../story/story.js";
import { WORDS } from "../texts.js";
import type { HallPicture } from "./hall-picture.js";
import { chaseEvents } from "./quick.js";
import { TalkScreen } from "./talk.js";

const WHISTLE: Tune = tune(STEP_MS, "A6 F6 A6 F6 A6:3");

const INTRODUCTION = freeze({
  title: WORDS.chase,
  buttons: fixed(fill(WORDS.chaseButtons, FEES.escape)),
  legend: [[HEART, fixed(fill(WORDS.slips, FEES.capture))] as const, ...KIND_LEGEND],
});

/** The guard runs up. No button helps, and since it is no action, the flash is written meanwhile. */
export function flightScreen(story: Story, walk: Walk, picture: HallPicture): Screen {
  let shownMs = 0;
  let steppedMs = 0;
  return {
    draw(frame: Frame): void {
      picture.draw(frame);
      frame.tone = toneAt(WHISTLE, steppedMs);
    },
    advance(elapsedMs: number): boolean {
      shownMs += elapsedMs;
      if (shownMs < steppedMs + STEP_MS) return false;
      steppedMs += STEP_MS;
      walk.step();
      if (walk.isCornered) story.resume();
      return true;
    },
  };
}

/** Says what a chase is, and runs it. The events follow from the checkpoint, so a restart has the same. */
export function chaseCard(story: Story): Screen {
  const { shell, heist } = story;
  const play = chaseEvents(new Random(heist.number + heist.hall + heist.coins), floorOf(heist));

  function settle(): void {
    story.save(afterChase(heist, play.isWon));
    const talk = dialogue().atRandom(play.isWon ? ESCAPED : CAUGHT, shell.random);
    shell.replace(new TalkScreen(talk, () => story.resume()));
  }

  return buttonsCard(INTRODUCTION, WORDS.enterRuns, () =>
    shell.replace(new Stage(play, settle, true)),
  );
}

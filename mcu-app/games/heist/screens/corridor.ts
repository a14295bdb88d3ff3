/** One hall, from its name card to its way out, with the talks between. */
import { type Frame, fill, type Screen, Stage } from "../../../console/index.js";
import { BEAM, BURGLAR, DOORWAY, STRONGBOX } from "../art/sprites.js";
import { endsInRoom, HALL_PLANS } from "../rules/castle.js";
import { makeHall } from "../rules/generate.js";
import { type Hall, STARTS_TALK } from "../rules/hall.js";
import { afterWalk, floorOf, foundClues } from "../rules/heist.js";
import { Walk } from "../rules/walk.js";
import { TIPS } from "../story/lines.js";
import { dialogue } from "../story/scenes.js";
import type { Story } from "../story/story.js";
import { FLOOR_NAMES, WORDS } from "../texts.js";
import { flightScreen } from "./chase.js";
import { HallPicture } from "./hall-picture.js";
import { Sneaking } from "./sneaking.js";
import { TalkScreen } from "./talk.js";

const CARD_MS = 900;

/** The whole way to the safe, a cell for each hall. */
function drawMap(frame: Frame, here: number): void {
  for (let hall = 0; hall < HALL_PLANS.length; hall++) {
    if (hall === here) frame.drawSprite(1 + hall, 2, BURGLAR[0]);
    else if (hall > here) frame.drawSprite(1 + hall, 2, endsInRoom(hall) ? DOORWAY : BEAM);
  }
  frame.drawSprite(1 + HALL_PLANS.length, 2, STRONGBOX);
}

/** Names the place, while the checkpoint goes into the flash and the hall is made and proved. */
export function hallCard(story: Story): Screen {
  const { heist } = story;
  const floor = floorOf(heist);
  const halls = HALL_PLANS.filter((plan) => plan.floor === floor);
  const progress = fill(
    WORDS.progress,
    halls.indexOf(HALL_PLANS[heist.hall]) + 1,
    halls.length,
    heist.coins,
  );
  const making = makeHall(heist.number, heist.hall);
  let hall: Hall | undefined;
  let shownMs = 0;
  return {
    draw(frame: Frame): void {
      frame.drawText(0, 0, FLOOR_NAMES[floor]);
      if (frame.rows > 2) drawMap(frame, heist.hall);
      frame.bottom = progress;
    },
    prepare(): boolean {
      if (hall) return false;
      const slice = making.next();
      if (slice.done) hall = slice.value;
      return true;
    },
    advance(elapsedMs: number): boolean {
      shownMs += elapsedMs;
      if (hall && shownMs >= CARD_MS) sneak(story, new Walk(hall, heist));
      return false;
    },
  };
}

function sneak(story: Story, walk: Walk): void {
  const { shell, heist } = story;
  const picture = new HallPicture(walk, floorOf(heist), foundClues(heist).length);
  const saveWalk = (): void => story.save(afterWalk(heist, walk));

  function takeOver(): void {
    saveWalk();
    const effect = walk.call?.effect;
    walk.call = undefined;
    if (effect === undefined) shell.replace(flightScreen(story, walk, picture));
    else if (effect === STARTS_TALK) remark(story, walk);
    else story.resume();
  }

  shell.replace(new Stage(new Sneaking(walk, picture, saveWalk), takeOver, true));
}

function remark(story: Story, walk: Walk): void {
  const { tip, portrait, reply } = HALL_PLANS[story.heist.hall];
  const talk = dialogue().byId(TIPS, (tip ?? portrait) as string);
  if (reply) talk.byId(TIPS, reply);
  story.shell.replace(new TalkScreen(talk, () => sneak(story, walk)));
}

/** Plays the first cutscene of a heist's queue. */
import {
  type Frame,
  fill,
  type Key,
  lines,
  PHRASES,
  type Screen,
  type Screens,
} from "../../../console/index.js";
import { floorOf, foundClues, type Heist, ROOM_PRIZE } from "../rules/heist.js";
import { type Beat, beatsOf } from "../story/scenes.js";
import { WORDS } from "../texts.js";
import { formatClue, lightsOf } from "./clue.js";
import { stuntScreen } from "./quick.js";
import { showScreen } from "./show.js";
import { TalkScreen } from "./talk.js";

function clueCard(heist: Heist, onDone: () => void, onSkip: () => void): Screen {
  const clue = heist.clues[floorOf(heist)];
  const heading = fill(WORDS.clueFound, foundClues(heist).length, ROOM_PRIZE);
  return {
    draw(frame: Frame): void {
      const isLarge = frame.rows > 2;
      frame.top = isLarge ? lines(heading, formatClue(clue)) : heading;
      frame.bottom = isLarge ? PHRASES.enterGoesOn : `${formatClue(clue)}  ENTER`;
      frame.leds = lightsOf(clue);
    },
    press(key: Key): void {
      if (key === "enter") onDone();
      else if (key === 1) onSkip();
    },
  };
}

/** One beat follows another in its place. `onOver` comes once, at the end or at a skip. */
export function cutscene(
  screens: Screens,
  heist: Heist,
  hasRoom: boolean,
  onOver: () => void,
): Screen {
  const beats = beatsOf(heist, hasRoom);

  function next(): void {
    const beat = beats.shift();
    if (beat) screens.replace(screenOf(beat));
    else onOver();
  }

  function screenOf(beat: Beat): Screen {
    if (beat === "clue") return clueCard(heist, next, onOver);
    if ("show" in beat) return showScreen(beat.show, next, onOver);
    if ("talk" in beat) return new TalkScreen(beat.talk, next, onOver);
    return stuntScreen(heist.number + heist.hall, (isWon) => {
      beats.unshift({ talk: isWon ? beat.won : beat.lost });
      next();
    });
  }

  return screenOf(beats.shift() as Beat);
}

/** Screens that say one thing and wait. */
import type { Frame } from "../frame.js";
import type { Game } from "../game.js";
import type { Key, KeysScreen, Screens } from "../screen.js";
import { SAVED_CHOICES } from "../settings.js";
import { lines, paragraphs, type Text } from "../text.js";
import { TEXTS } from "../texts.js";

const MOST_ERROR_CHARACTERS = 80;

export function card(top: Text, bottom: Text, press: (key: Key) => void): KeysScreen {
  return {
    draw(frame: Frame): void {
      frame.top = top;
      frame.bottom = bottom;
    },
    press,
  };
}

/** ENTER goes on. */
export function announcement(top: Text, bottom: Text, onEnter: () => void): KeysScreen {
  return card(top, bottom, (key: Key): void => {
    if (key === "enter") onEnter();
  });
}

/**
 * Asks before something is lost, with the keys of a list. It starts on "No", so that no button can
 * say yes by being pressed again and again. Either answer closes it.
 */
export function confirm(screens: Screens, question: Text, onYes: () => void): KeysScreen {
  let isYes = false;
  return {
    draw(frame: Frame): void {
      frame.top = question;
      frame.bottom = isYes ? TEXTS.answerYes : TEXTS.answerNo;
    },
    press(key: Key): void {
      if (key === 2 || key === 3 || key === "older" || key === "newer") isYes = !isYes;
      else if (key !== "hint") screens.pop();
      if (isYes && (key === "enter" || key === 4)) onYes();
    },
  };
}

/** Names the records that are gone. One that is no game's here has only its number. */
export function lossCard(
  numbers: readonly number[],
  games: readonly Game[],
  onEnter: () => void,
): KeysScreen {
  const names = numbers.map((number) =>
    number === SAVED_CHOICES.number
      ? TEXTS.settings
      : (games.find((game) => game.number === number)?.title ?? `#${number}`),
  );
  const pages = names.map((name) => lines(TEXTS.saveLost, name));
  return announcement(paragraphs(...pages), TEXTS.enterGoesOn, onEnter);
}

/** Says what has been thrown. ENTER closes it. */
export function errorCard(screens: Screens, heading: Text, error: unknown): KeysScreen {
  const message = error instanceof Error ? error.message : typeof error === "string" ? error : "";
  const text = lines(heading, message.slice(0, MOST_ERROR_CHARACTERS) || undefined);
  return announcement(text, TEXTS.enterGoesOn, () => screens.pop());
}

import { PAGE_MS, wrap } from "../display/pager.js";
import type { Frame } from "../frame.js";
import type { Key, Screen } from "../screen.js";
import type { Sprite } from "../sprite.js";
import { type Text, translate } from "../text.js";
import type { Arcade } from "./definition.js";

type Introduction = Pick<Arcade<unknown>, "title" | "buttons" | "legend">;

interface Line {
  readonly shape?: Sprite;
  readonly words: Text;
}

/** The rows of each page. The prompt takes the last row, where a page leaves that free. */
function pagesOf({ title, buttons, legend = [] }: Introduction, frame: Frame): Line[][] {
  const height = frame.rows - 1;
  const keys = wrap(translate(buttons, frame.language), frame.columns).map((words) => ({ words }));
  const shapes = legend.map(([shape, words, smallShape = shape]) => ({
    shape: height > 1 ? shape : smallShape,
    words,
  }));
  // A 16x2 shows the buttons first, and all at once: who sees the prompt may wait for no more.
  const pages: Line[][] = height > 1 ? [] : [keys.splice(0, frame.rows)];
  const rest: Line[] =
    height > 1 ? [{ words: title }, ...keys, ...shapes] : [...keys, ...shapes, { words: title }];
  while (rest.length > 0) pages.push(rest.splice(0, height));
  return pages;
}

/** Goes through a game's buttons and shapes, a page at a time, until ENTER. */
export function buttonsCard(game: Introduction, prompt: Text, onEnter: () => void): Screen {
  let page = 0;
  let shownMs = 0;
  let pageMs = PAGE_MS;
  return {
    draw(frame: Frame): void {
      const pages = pagesOf(game, frame);
      const lines = pages[page % pages.length];
      lines.forEach(({ shape, words }, row) => {
        if (shape) frame.drawSprite(0, row, shape);
        // As a function, the text takes no place among those that the frame remembers.
        frame.drawText(shape ? 2 : 0, row, (language) => translate(words, language));
      });
      if (lines.length < frame.rows) frame.bottom = prompt;
      pageMs = lines === pages[0] || lines.length > 1 ? 2 * PAGE_MS : PAGE_MS;
    },
    advance(elapsedMs: number): boolean {
      shownMs += elapsedMs;
      if (shownMs < pageMs) return false;
      shownMs = 0;
      page++;
      return true;
    },
    press(key: Key): void {
      if (key === "enter") onEnter();
    },
  };
}

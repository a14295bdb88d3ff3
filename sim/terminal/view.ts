/** Lays the board, a message and a legend out in a terminal of any size. The board comes first. */
import { wrap } from "../../mcu-app/console/display/pager.js";
import { translate } from "../../mcu-app/console/text.js";
import type { GuideOf } from "../live/guide.js";
import type { LiveBoard } from "../live/live-board.js";
import { hasSprite, takePicture, takeSnapshot } from "../snapshot.js";
import { drawDots } from "./dots.js";
import { drawGlass, drawLeds, paint } from "./drawing.js";
import { legends } from "./legend.js";
import { drawNotes, type Notes } from "./notes.js";

const MARGIN = " ";
const FRAME_COLUMNS = 4;
/** The frame, the LEDs, the buttons, a message and the shortest legend. */
const LINES_AROUND_DOTS = 7;
/** The legend gives way to this many rows of notes. */
const NOTE_ROWS = 12;
const LED_COLUMNS = 18;
const BUTTON_LABELS: readonly string[] = ["1", "2", "3", "4", "ENTER"];
const REVERSED = "7";

interface Room {
  readonly columns: number;
  readonly rows: number;
  readonly hasColour: boolean;
  /** Whether the terminal reports that a key has come up. */
  readonly hasReleases: boolean;
}

export class View {
  readonly #live: LiveBoard;
  readonly #guideOf: GuideOf;
  readonly #notes: Notes | undefined;
  #showsDots = false;

  constructor(live: LiveBoard, guideOf: GuideOf, notes?: Notes) {
    this.#notes = notes;
    this.#guideOf = guideOf;
    this.#live = live;
  }

  /** `partial` is a key that is being typed, such as "=93". */
  draw(room: Room, partial: string): string[] {
    const width = Math.max(1, room.columns - 2 * MARGIN.length);
    const board = this.#drawBoard({ ...room, columns: width });
    const message = partial ? `${partial}_` : translate(this.#live.message ?? "", "en");
    const lines = [...board, ...(message ? wrap(message, width) : [""])];
    const notes = this.#notes;
    const all = legends(this.#guideOf(this.#live.status), width, room.hasReleases).filter((found) =>
      found.every((line) => line.length <= width),
    );
    const legendRows = Math.max(1, room.rows - lines.length - (notes ? NOTE_ROWS : 0));
    lines.push(...(all.find(({ length }) => length <= legendRows) ?? []));
    const noteRoom = { ...room, columns: width, rows: room.rows - lines.length - 1 };
    if (notes) lines.push("", ...drawNotes(notes, noteRoom));
    return lines.slice(0, room.rows).map((line) => MARGIN + line);
  }

  #drawBoard(room: Room): string[] {
    const { face, status } = this.#live;
    const { hasColour } = room;
    const picture = takePicture(face);
    // The display must not change its size whenever the last sprite leaves for a moment.
    this.#showsDots = hasSprite(picture) || (this.#showsDots && status.isInAction);
    const dots = this.#showsDots
      ? drawDots(picture, room.columns - FRAME_COLUMNS, room.rows - LINES_AROUND_DOTS)
      : undefined;
    const letters = drawGlass(face, takeSnapshot(face).lcd, hasColour);
    const width = (dots?.[0].length ?? face.columns) + FRAME_COLUMNS;
    // Words are hard to read in dots.
    const beside = width + 1 + face.columns + FRAME_COLUMNS <= room.columns ? letters : [];
    const glass = dots
      ? drawGlass(face, dots, hasColour).map((line, at) => `${line} ${beside[at] ?? ""}`)
      : letters;
    const indent = " ".repeat((width - LED_COLUMNS) / 2);
    return [...glass, indent + drawLeds(face, hasColour), indent + this.#drawButtons(hasColour)];
  }

  /** Each under its LED, and in brackets while it is down. */
  #drawButtons(hasColour: boolean): string {
    return this.#live.parts.buttons
      .map(({ isPressed }, at) =>
        isPressed ? paint(`[${BUTTON_LABELS[at]}]`, REVERSED, hasColour) : ` ${BUTTON_LABELS[at]} `,
      )
      .join("  ");
  }
}

/** The device that mcsim shows. It draws pictures and reports fingers, and knows nothing of the game. */
import { ButtonsRow, ControlsColumn, InfoRow, SwitchRow } from "ControlsPane";
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";
import type { Gesture, Scene } from "../../live/messages.js";
import { BOARD, BOARD_COLOUR } from "../layout.js";
import { drawButton, drawLatch } from "./buttons.js";
import { drawHeading } from "./heading.js";
import { drawLcd } from "./lcd.js";
import { drawLed } from "./leds.js";
import { rounded } from "./shapes.js";

/** A line beside the board: a note, or buttons by their labels, each with its key in a script. */
type Row =
  | { readonly label: string; readonly note: string }
  | { readonly label: string; readonly keys: Readonly<Record<string, string>> };

interface Labels {
  readonly title: string;
  readonly rows: readonly Row[];
  /** They follow the others, while the game of that title is open. */
  readonly gameRows: readonly Row[];
  /** What buttons 2, 3, 4 and ENTER do while button 1 is held. */
  readonly chords: readonly string[];
}

const FRAME_MS = 10;
/** Only mcsim on macOS passes keys on. */
const KEY_NAMES: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\x1b": "Escape",
  "\x7f": "Backspace",
  "\uf700": "ArrowUp",
  "\uf701": "ArrowDown",
  "\uf702": "ArrowLeft",
  "\uf703": "ArrowRight",
};

class BoardBehavior extends DeviceBehavior {
  onDisplaying(board: Content): void {
    // On Linux a message is not drawn until the next event, so the mockup makes its own.
    board.interval = FRAME_MS;
    board.start();
  }

  onJSON(_board: Content, scene: Scene): void {
    application.distribute("onScene", scene);
  }

  onFinger(board: Content, button: number, isPressed: boolean): void {
    const finger = `mouse ${button}`;
    this.#send(board, isPressed ? { kind: "press", finger, button } : { kind: "lift", finger });
  }

  onLatch(board: Content): void {
    this.#send(board, { kind: "toggleLatch" });
  }

  onChord(board: Content, { key }: { key: string }): void {
    this.#send(board, { kind: "play", key });
  }

  onKeyDown(board: Content, typed: string): void {
    this.#send(board, { kind: "key", key: KEY_NAMES[typed] ?? typed });
  }

  onPower(board: Content, { value }: { value: boolean }): void {
    this.#send(board, { kind: "power", isOn: value });
  }

  #send(board: Content, gesture: Gesture): void {
    this.postJSON(board, gesture);
  }
}

function drawRow(row: Row): Content {
  if ("note" in row) return new InfoRow({ label: row.label, value: row.note });
  const buttons = Object.entries(row.keys).map(([label, key]) => ({
    label,
    key,
    event: "onChord",
  }));
  return new ButtonsRow({ label: row.label, buttons });
}

/** Gives what mcsim expects of a device's module. */
export function createMockup({ title, rows, gameRows, chords }: Labels): object {
  class GameRowsBehavior extends Behavior {
    onScene(column: Content, scene: Scene): void {
      column.visible = scene.title === title;
    }
  }

  return {
    title,
    applicationName: "release/mastermind",
    Workers: {},
    ControlsTemplate: ControlsColumn.template(() => ({
      contents: [
        new SwitchRow({ label: "Power", on: "on", off: "off", value: true, event: "onPower" }),
        ...rows.map(drawRow),
        new ControlsColumn(null, { Behavior: GameRowsBehavior, contents: gameRows.map(drawRow) }),
      ],
    })),
    DeviceTemplates: {
      0: DeviceContainer.template((device) => ({
        width: BOARD.width,
        height: BOARD.height,
        Behavior: BoardBehavior,
        contents: [
          // mcsim runs the program inside a screen, even if that has no pixels.
          new DeviceScreen(device, { width: 0, height: 0 }),
          rounded(BOARD, 18, BOARD_COLOUR),
          ...drawHeading(),
          ...drawLcd(),
          ...[0, 1, 2, 3].flatMap(drawLed),
          ...[0, 1, 2, 3, 4].flatMap(drawButton),
          ...drawLatch(chords),
        ],
      })),
    },
  };
}

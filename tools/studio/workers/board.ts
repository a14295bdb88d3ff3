/** The virtual board with a student's program on it. page/sandbox.ts locks it in. */
import { PICO_WIRING } from "../../../mcu-app/boards/wiring.js";
import type { Launch } from "../../../mcu-app/console/game.js";
import type { Language } from "../../../mcu-app/console/text.js";
import { describe, ProgramError } from "../../../mcu-app/exercise/loader.js";
import { LiveBoard } from "../../../sim/live/live-board.js";
import { Log } from "../../../sim/live/log.js";
import type { Gesture, Scene } from "../../../sim/live/messages.js";
import { Session } from "../../../sim/live/session.js";
import { Breadboard } from "../../../sim/parts/breadboard.js";
import { VirtualBoard } from "../../../sim/virtual-board.js";
import { guideFor } from "../../hosts/guides.js";
import { programOf } from "../../user-program/program.js";
import type { Sort } from "../../user-program/sorts.js";
import { scheduleReplay } from "./replay.js";

const WIRING = { ...PICO_WIRING, buzzer: 26 };

export interface Run {
  readonly sort: Sort;
  /** From `joinFiles`. */
  readonly code: string;
  readonly launch: Launch;
  /** Of the words around the board. */
  readonly language: Language;
  /** A key script to play from power-on. */
  readonly keys?: string;
}

/** The answer to "report". */
export interface Report {
  readonly scene: Scene;
  /** All of it, if it has changed. */
  readonly log?: string;
  readonly exception?: { readonly place?: string; readonly reason: string };
  readonly isReplaying: boolean;
}

export type Request = Gesture | "report";

function start({ sort, code, launch, language, keys }: Run, port: MessagePort): void {
  const files = new Function(`"use strict"; return (${code});`)();
  const log = new Log();
  let exception: Report["exception"];
  function onError(error: unknown): void {
    const { place, reason } =
      error instanceof ProgramError ? error : new ProgramError(undefined, describe(error));
    exception = { place, reason };
  }
  const program = programOf(sort, { files, log: (line) => log.add(line) });
  const noise = keys === undefined ? crypto.getRandomValues(new Int32Array(1))[0] : 0;
  const board = new VirtualBoard(new Breadboard(WIRING), { program, launch, noise, onError });
  let replayEndUs = 0;
  if (keys !== undefined) {
    const silent = programOf(sort, { files });
    const twin = new VirtualBoard(new Breadboard(WIRING), { program: silent, launch });
    replayEndUs = scheduleReplay(board, twin, keys);
  }
  const live = new LiveBoard(board, () => performance.now());
  const session = new Session(live, guideFor(program));
  let sentCount = 0;
  live.setPower(true);

  port.onmessage = ({ data }: MessageEvent<Request>): void => {
    const isReplaying = board.parts.clock.nowUs < replayEndUs;
    if (data === "report") {
      const scene = session.advance(language);
      const text = log.count === sentCount ? undefined : log.lines.join("\n");
      sentCount = log.count;
      port.postMessage({ scene, log: text, exception, isReplaying } satisfies Report);
    } else if (!isReplaying) session.take(data);
  };
}

// With it, a program could flood the frame with messages, and a browser may give frame and page one thread.
Reflect.deleteProperty(self, "postMessage");
self.onmessage = ({ data, ports: [port] }: MessageEvent<Run>): void => {
  port.postMessage("started");
  start(data, port);
};

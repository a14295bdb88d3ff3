/** The board's pane: the running program, what it is doing, its exception and its log. */
import type { Text } from "../../../mcu-app/console/text.js";
import type { Scene } from "../../../sim/live/messages.js";
import { mountBoard } from "../../../sim/web/board.js";
import { find } from "../../../sim/web/elements.js";
import { describeProblem, type Problem } from "../../compiler/sources.js";
import type { Replay } from "../../course/marking/marking.js";
import type { Report, Run } from "../workers/board.js";
import { say } from "./dom.js";
import { loadParcels } from "./parcels.js";
import { LANGUAGE, PROJECT_NAME } from "./place.js";
import { Sandbox } from "./sandbox.js";
import { TEXTS } from "./texts.js";

const LONGEST_LOG = 120_000;
const LONGEST_REASON = 500;
const NEAR_END_PIXELS = 30;
/** A crash that comes later than this leaves time to edit, after a reload. */
const RISKY_MS = 10_000;
/** Where a browser runs a frame in the page's process, a program that fills the memory ends both. */
const IS_RUNNING = "mastermind-studio.running";

const SWITCHED_OFF: Scene = {
  columns: 16,
  codes: Array(32).fill(" ".charCodeAt(0)),
  glyphs: Array(64).fill(0),
  rows: [],
  backlight: false,
  leds: Array(4).fill("off"),
  pressed: Array(5).fill(false),
  isLatched: false,
  hasPower: false,
  hertz: 0,
  isInAction: false,
  takesLongPresses: false,
  language: LANGUAGE,
  message: "",
  title: "",
  shortcuts: [],
};

/** Says whether it was noted before: after a reload, that means that the tab has crashed. */
function noteRunning(isRunning: boolean): boolean {
  try {
    const wasRunning = sessionStorage.getItem(IS_RUNNING) === "true";
    sessionStorage.setItem(IS_RUNNING, String(isRunning));
    return wasRunning;
  } catch {
    return false;
  }
}

function toProblem({ place, reason }: NonNullable<Report["exception"]>): Problem {
  const [, file = "", line] = /^(.{1,200}):(\d+)$/.exec(String(place)) ?? [];
  const message = String(reason).slice(0, LONGEST_REASON);
  return { file, line: line ? Number(line) : undefined, message };
}

/** It sends the event "exception" when that changes. */
export class Bench extends EventTarget {
  /** Its file is empty if the place is not known. */
  exception: Problem | undefined;
  readonly #show = mountBoard(find("#board-place"), (gesture) => this.#sandbox?.send(gesture));
  readonly #secret = find<HTMLInputElement>("#secret");
  #sandbox: Sandbox | undefined;
  #script = "";
  #code: string | undefined;
  #isStale = false;
  #state: Text = TEXTS.loading;
  #riskTimer: number | undefined;
  #mustWait = noteRunning(false);

  constructor() {
    super();
    this.#secret.oninput = (): void => {
      if (this.#secret.validity.valid) this.restart();
    };
    addEventListener("pagehide", () => noteRunning(false));
    this.#switchOff(TEXTS.loading);
  }

  /**
   * With no code, the last that compiled goes on. The same code is not started twice, and code that
   * is still empty only by `restart` or `replay`.
   */
  async take(code: string | undefined, isEmpty: boolean): Promise<void> {
    this.#script ||= await (await loadParcels(["board"]))[0].text();
    const isNew = code !== undefined && code !== this.#code;
    this.#code = code ?? this.#code;
    this.#isStale = code === undefined;
    if (!isNew) this.#tell(this.#state);
    else if (isEmpty) this.#switchOff(TEXTS.off);
    else if (this.#mustWait) this.#tell(TEXTS.afterCrash);
    else this.restart();
    this.#mustWait = false;
  }

  restart(): void {
    const { value, validity } = this.#secret;
    const setup = value && validity.valid ? { secret: value } : undefined;
    this.#start({ launch: { language: LANGUAGE, skipsWelcome: true, setup } });
  }

  replay({ secret, seed, keys }: Replay): void {
    this.#start({ launch: { seed, setup: { secret } }, keys });
    find("#board-pane").scrollIntoView({ block: "nearest" });
  }

  #start(how: Pick<Run, "launch" | "keys">): void {
    const code = this.#code;
    if (code === undefined) return;
    this.#sandbox?.stop();
    this.#setException(undefined);
    find("#log").textContent = "";
    this.#tell(TEXTS.starting);
    noteRunning(true);
    clearTimeout(this.#riskTimer);
    this.#riskTimer = window.setTimeout(() => noteRunning(false), RISKY_MS);
    const onReport = (report: Report): void => {
      const replay = report.isReplaying ? TEXTS.replaying : TEXTS.replayed;
      this.#present(report);
      if (how.keys !== undefined) this.#tell(replay);
      else this.#tell(report.exception ? TEXTS.stopped : TEXTS.running);
    };
    const onHang = (): void => {
      this.#switchOff(TEXTS.stopped);
      this.#setException({ file: "", message: say(TEXTS.hung) });
    };
    const run = { sort: PROJECT_NAME, language: LANGUAGE, code, ...how };
    this.#sandbox = new Sandbox(this.#script, run, { onReport, onHang });
  }

  #switchOff(state: Text): void {
    this.#sandbox?.stop();
    this.#sandbox = undefined;
    this.#setException(undefined);
    this.#show(SWITCHED_OFF);
    this.#tell(state);
  }

  #present({ scene, log, exception }: Report): void {
    this.#show(scene);
    if (exception) this.#setException(toProblem(exception));
    if (log === undefined) return;
    const pane = find("#log");
    const isAtEnd = pane.scrollHeight - pane.scrollTop - pane.clientHeight < NEAR_END_PIXELS;
    pane.textContent = String(log).slice(-LONGEST_LOG);
    if (isAtEnd) pane.scrollTop = pane.scrollHeight;
  }

  #setException(exception: Problem | undefined): void {
    const [now, before] = [exception, this.exception].map((each) => each && describeProblem(each));
    if (now === before) return;
    this.exception = exception;
    this.dispatchEvent(new Event("exception"));
  }

  #tell(state: Text): void {
    const line = find("#board-state");
    const words = say(this.#isStale ? TEXTS[this.#sandbox ? "stale" : "notStarted"] : state);
    this.#state = state;
    if (line.textContent !== words) line.textContent = words;
  }
}

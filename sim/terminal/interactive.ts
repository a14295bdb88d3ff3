/** Plays a board in real time, in a terminal. */
import { constants } from "node:os";
import type { GuideOf } from "../live/guide.js";
import { Keyboard } from "../live/keyboard.js";
import type { LiveBoard } from "../live/live-board.js";
import { wantsColour } from "./drawing.js";
import { KEY_REPORTS, type KeyEvent, KeyEventReader } from "./key-events.js";
import type { Notes } from "./notes.js";
import { PlainKeys } from "./plain-keys.js";
import { takeTerminal } from "./screen.js";
import { View } from "./view.js";

const FRAME_MS = 10;
/** The rest of a sequence that starts with Escape comes sooner than this. */
const ESCAPE_WAIT_MS = 50;

export function playInteractively(live: LiveBoard, guideOf: GuideOf, notes?: Notes): void {
  const { stdin, stdout, env } = process;
  const keyboard = new Keyboard(live);
  const plainKeys = new PlainKeys(live, keyboard, env.LC_ALL || env.LANG);
  const reader = new KeyEventReader();
  const view = new View(live, guideOf, notes);
  const hasColour = wantsColour(stdout);
  const terminal = takeTerminal(KEY_REPORTS);
  let readAtMs = 0;
  let drawn = "";

  function play({ key, action, finger }: KeyEvent, atMs: number): void {
    if (action === "release" && finger) live.hands.lift(finger);
    if (action === "repeat") keyboard.repeat(key, finger);
    if (action !== "press" || key === "" || key.startsWith("Ctrl+")) return;
    if (key === "Blur") live.hands.liftAll();
    else if (!finger) plainKeys.press(key, atMs);
    else if (!keyboard.press(key, finger)) keyboard.explain(key);
  }

  function suspend({ finger }: KeyEvent): void {
    live.leave();
    // As a plain character, Ctrl-Z has been seen to already.
    if (finger) terminal.suspend();
  }

  function onKey(event: KeyEvent): void {
    const pressed = event.action === "press" ? event.key : "";
    const atMs = readAtMs;
    if (pressed === "Ctrl+c") process.exit(128 + constants.signals.SIGINT);
    else if (pressed === "Ctrl+d" || pressed.toLowerCase() === "q") process.exit();
    else if (pressed === "Ctrl+z") suspend(event);
    else live.hands.inTurn(() => play(event, atMs));
  }

  function onFrame(): void {
    const nowMs = live.catchUp();
    if (nowMs - readAtMs >= ESCAPE_WAIT_MS) reader.flush().forEach(onKey);
    live.hands.inTurn(() => plainKeys.idle(nowMs));
    const { hasReleases } = reader;
    const room = { columns: stdout.columns || 80, rows: stdout.rows || 24, hasColour, hasReleases };
    const text = `\x1b[H${view.draw(room, keyboard.partial).join("\x1b[K\r\n")}\x1b[J`;
    if (text !== drawn) stdout.write(text);
    drawn = text;
  }

  stdin.setEncoding("utf8").on("end", () => process.exit());
  stdin.on("data", (text: string) => {
    readAtMs = performance.now();
    reader.read(text).forEach(onKey);
  });
  stdout.on("resize", () => {
    drawn = "";
  });
  live.setPower(true);
  setInterval(onFrame, FRAME_MS);
}

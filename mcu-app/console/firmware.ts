import type { LedPolarity } from "../drivers/wiring.js";
import { Saver } from "../storage/saver.js";
import { Console } from "./console.js";
import { NOTICE_DELAY_MS } from "./display/notice.js";
import type { Frame } from "./frame.js";
import type { Game } from "./game.js";
import { Input } from "./input/input.js";
import { Sleep } from "./input/sleep.js";
import type { Host, Program, Running } from "./program.js";
import {
  type Activity,
  COUNTING_DOWN,
  IDLE_TURN_MS,
  MOVING,
  THINKING,
  WAITING,
} from "./scheduler.js";
import { ACTION, BUSY, type Button, ENTER, type Screen } from "./screen.js";
import type { Status } from "./status.js";
import { fill, type Text } from "./text.js";
import { TEXTS } from "./texts.js";
import { type App, Turns } from "./turn.js";

function nameOf(button: Button): string {
  return button === ENTER ? "ENTER" : String(button);
}

/** The console as the turns see it: with its input, its saves and its sleep. */
export class Firmware implements App, Running {
  readonly frame: Frame;
  readonly #turns: Turns;
  readonly #saver: Saver;
  readonly #console: Console;
  readonly #input: Input;
  readonly #sleep = new Sleep();
  #toldFailures = 0;

  constructor(host: Host, games: readonly Game[], explain?: (error: unknown) => unknown) {
    const { store, wiring, launch = {}, onError } = host;
    const turns = new Turns(host);
    const saver = new Saver(store);
    const hardware = {
      lcdSize: wiring.lcd,
      ledPolarity: wiring.leds,
      hasGreen: wiring.green.length > 0,
      hasBuzzer: wiring.buzzer !== undefined,
      lcdAddress: (): number | undefined => turns.lcdAddress,
    };
    this.#turns = turns;
    this.#saver = saver;
    const { random } = turns;
    this.#console = new Console({ games, saver, hardware, launch, random, onError, explain });
    this.#input = new Input(this.#console);
    this.frame = this.#console.frame;
    turns.start(this);
  }

  get status(): Status {
    return this.#console.status;
  }

  get screen(): Screen | undefined {
    return this.#console.screen;
  }

  get activity(): Activity {
    const { screen } = this.#console;
    if (screen?.kind === ACTION) return screen.isStill ? COUNTING_DOWN : MOVING;
    return screen?.kind === BUSY ? THINKING : WAITING;
  }

  get dueInMs(): number {
    const { screen } = this.#console;
    return screen?.kind === ACTION ? screen.dueInMs : IDLE_TURN_MS;
  }

  get ledPolarity(): LedPolarity {
    return this.#console.settings.ledPolarity;
  }

  get isAsleep(): boolean {
    return this.#sleep.isAsleep;
  }

  advance(elapsedMs: number): void {
    if (!this.#sleep.isAsleep) this.#console.advance(elapsedMs);
    this.#input.advance(elapsedMs);
    // With no buttons to wake it, the board must not go dark.
    if (this.#turns.hasButtons) this.#sleep.advance(elapsedMs);
  }

  onButton(button: Button, isDown: boolean, agoMs: number): void {
    if (isDown && this.#sleep.isAsleep) this.#console.pause();
    const isWaking = this.#sleep.takes(button, isDown);
    if (!isDown) this.#input.release(button, agoMs);
    else if (isWaking) this.#input.ignore(button, agoMs);
    else this.#input.press(button, agoMs);
  }

  onStart(isEnterHeld: boolean): void {
    if (isEnterHeld) this.#console.startSelfTest();
  }

  onStuck(button: Button, standIn: Button): void {
    this.#sleep.takes(button, false);
    this.#input.drop(button, 0);
    this.#turns.notify(fill(TEXTS.stuck, nameOf(button), nameOf(standIn)), 0);
  }

  onBadPin(complaint: Text, error: unknown): void {
    this.#console.report(complaint, error);
  }

  draw(): boolean {
    return this.#console.draw();
  }

  think(): void {
    this.#console.think();
  }

  save(): boolean {
    if (this.#console.save()) return true;
    if (this.#saver.failures > this.#toldFailures) {
      this.#toldFailures = this.#saver.failures;
      this.#turns.notify(TEXTS.saveFailed, NOTICE_DELAY_MS);
    }
    return false;
  }

  prepare(): boolean {
    return this.#console.prepare();
  }

  pause(): void {
    if (this.#console.screen?.kind === ACTION) this.#console.press("menu");
    else this.#console.pause();
    while (this.save());
  }
}

/** The console with these games. A new board starts with the first. */
export function consoleProgram(listed: readonly Game[]): Program {
  const games = listed;
  return Object.freeze({ games, start: (host: Host): Running => new Firmware(host, games) });
}

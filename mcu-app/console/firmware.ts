import { type Button, type ButtonListener, Buttons, ENTER } from "../drivers/buttons/buttons.js";
import { Buzzer } from "../drivers/buzzer.js";
import { Lcd } from "../drivers/lcd/lcd.js";
import { Leds } from "../drivers/leds.js";
import { Saver } from "../storage/saver.js";
import { Console } from "./console.js";
import { NOTICE_DELAY_MS } from "./display/notice.js";
import type { Game } from "./game.js";
import { Input } from "./input.js";
import { Output } from "./output.js";
import type { Host, Program } from "./program.js";
import type { Screen } from "./screen.js";
import type { Status } from "./status.js";
import { fill, type Text } from "./text.js";
import { TEXTS } from "./texts.js";

/** Edges wake the firmware at once. This only paces animations. */
const IDLE_TURN_MS = 20;
const ASLEEP_TURN_MS = 200;
/** Thinking goes on for this long between scans: a turn for every slice would double its time. */
const THINK_MS = 10;
/** Turns for which other work waits on a press, so that a chattering pin cannot starve it. */
const MOST_WAITS = 6;

function nameOf(button: Button): string {
  return button === ENTER ? "ENTER" : String(button);
}

/** Wires the parts together, and runs them in short turns so that nothing ever blocks. */
export class Firmware {
  readonly #host: Host;
  readonly #wakeIn: (delayMs: number) => void;
  readonly #buttons: Buttons | undefined;
  readonly #input: Input;
  readonly #console: Console;
  readonly #output: Output;
  readonly #lcd: Lcd;
  readonly #saver: Saver;
  #turnTicks: number;
  #waits = 0;
  #toldFailures = 0;
  #hasGarbage = true;
  #lastScreen: Screen | undefined;

  constructor(host: Host, games: readonly Game[]) {
    const { io, clock, store, wiring, launch = {}, onError } = host;
    const lcd = new Lcd(io, clock, wiring);
    // The search for the LCD starts now, so that its power-on wait passes while the game loads.
    lcd.service();
    const hardware = {
      lcdSize: wiring.lcd,
      ledPolarity: wiring.leds,
      hasGreen: wiring.green.length > 0,
      hasBuzzer: wiring.buzzer !== undefined,
      lcdAddress: (): number | undefined => lcd.address,
    };
    const saver = new Saver(store);
    this.#host = host;
    this.#lcd = lcd;
    this.#saver = saver;
    this.#console = new Console({ games, saver, hardware, launch, noise: clock.noise(), onError });
    this.#input = new Input(this.#console);
    this.#buttons = this.#openPins(
      TEXTS.badButtonPin,
      () => new Buttons(io, clock, wiring, this.#listener()),
    );
    const leds = this.#openPins(TEXTS.badLedPin, () => new Leds(io.Digital, wiring));
    const buzzer = this.#openPins(TEXTS.badBuzzerPin, () =>
      wiring.buzzer === undefined ? undefined : new Buzzer(io.PWM, wiring.buzzer),
    );
    this.#output = new Output(lcd, leds, buzzer);
    this.#turnTicks = clock.ticks();
    this.#wakeIn = clock.alarm(() => this.#turn());
    this.#wakeIn(0);
  }

  get status(): Status {
    return this.#console.status;
  }

  /** Time passes, buttons act, the screen draws, the difference goes out, and other work goes on. */
  #turn(): void {
    const console = this.#console;
    const input = this.#input;
    const elapsedMs = this.#turnMs;
    this.#turnTicks = (this.#turnTicks + elapsedMs) | 0;

    if (!input.isAsleep) console.advance(elapsedMs);
    // With no buttons to wake it, the board must not go dark.
    if (this.#buttons) input.advance(elapsedMs);
    this.#buttons?.scan();
    // Work that is under way when a press is confirmed would delay the answer to it.
    this.#waits = this.#buttons?.isConfirmingPress ? this.#waits + 1 : 0;
    const mustWait = this.#waits > 0 && this.#waits <= MOST_WAITS;
    const { ledPolarity } = console.settings;
    const isInAction = console.screen?.button !== undefined;
    // A notice would hide an action's field, so it waits for the end.
    if (isInAction) this.#output.display.notice.makeWay();
    else this.#output.display.notice.advance(elapsedMs);
    // Drawing an action's next frame is such work, and would also hold up the end of the last.
    const mayDraw = !(isInAction && (mustWait || this.#lcd.isDrawing));
    if (input.isAsleep) this.#output.sleep(ledPolarity);
    else this.#output.show(console.frame, mayDraw && console.draw(), ledPolarity, elapsedMs);

    const isSendingFrame = isInAction && this.#lcd.isDrawing;
    if (isSendingFrame) this.#lcd.hurry();
    else if (mustWait) this.#lcd.expectChange();
    const workInMs = mustWait && !isSendingFrame ? IDLE_TURN_MS : this.#work();
    const turnInMs = input.isAsleep
      ? ASLEEP_TURN_MS
      : Math.min(IDLE_TURN_MS, console.screen?.dueInMs ?? IDLE_TURN_MS);
    const dueInMs = Math.min(turnInMs, this.#buttons?.dueInMs ?? turnInMs) - this.#turnMs;
    this.#wakeIn(Math.max(0, Math.min(workInMs, dueInMs)));
  }

  /** How long ago this turn began. */
  get #turnMs(): number {
    return (this.#host.clock.ticks() - this.#turnTicks) | 0;
  }

  /** Does the most urgent work for a moment, and says in how many milliseconds there is more. */
  #work(): number {
    const console = this.#console;
    const { screen } = console;
    if (this.#lcd.isDrawing) return this.#lcd.service();
    if (screen?.think) {
      do console.work();
      while (console.screen === screen && this.#turnMs < THINK_MS);
      return 0;
    }
    if (console.work()) return 0;
    if (this.#saver.failures > this.#toldFailures) {
      this.#toldFailures = this.#saver.failures;
      this.#output.display.notice.post(TEXTS.saveFailed, NOTICE_DELAY_MS);
    }
    const isMoving = screen?.button && !screen.isStill;
    // Every action starts on a clean heap, however short its wait, so that none fills up in play.
    const mustCollect = screen !== this.#lastScreen || (this.#hasGarbage && !isMoving);
    if (!mustCollect) return this.#lcd.service();
    this.#hasGarbage = false;
    this.#lastScreen = screen;
    this.#output.display.loadCommonAccents(console.frame.language);
    this.#host.collectGarbage?.();
    return 0;
  }

  #listener(): ButtonListener {
    const { clock, launch } = this.#host;
    return {
      onEdge: (): void => {
        if (launch?.seed === undefined) this.#console.random.stir(clock.noise());
        this.#turn();
      },
      onStart: (isEnterHeld: boolean): void => {
        if (isEnterHeld) this.#console.startSelfTest();
      },
      onButton: (button: Button, isDown: boolean, atTicks: number): void => {
        const agoMs = Math.max(0, (this.#turnTicks - atTicks) | 0);
        this.#hasGarbage ||= !this.#console.screen?.button && (isDown || button === 1);
        if (isDown) this.#input.press(button, agoMs);
        else this.#input.release(button, agoMs);
      },
      onStuck: (button: Button, standIn: Button): void => {
        this.#input.drop(button, 0);
        this.#output.display.notice.post(fill(TEXTS.stuck, nameOf(button), nameOf(standIn)), 0);
      },
    };
  }

  /** A throw at start-up would be a silent boot loop, so the display names the part instead. */
  #openPins<Part>(complaint: Text, open: () => Part): Part | undefined {
    try {
      return open();
    } catch (error) {
      this.#console.report(complaint, error);
      return undefined;
    }
  }
}

export function consoleProgram(listed: readonly Game[]): Program {
  const games = listed;
  return Object.freeze({ games, start: (host: Host): Firmware => new Firmware(host, games) });
}

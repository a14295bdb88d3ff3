import { type Button, type ButtonListener, Buttons } from "../drivers/buttons/buttons.js";
import { Buzzer } from "../drivers/buzzer.js";
import { Lcd } from "../drivers/lcd/lcd.js";
import { Leds } from "../drivers/leds.js";
import type { LedPolarity } from "../drivers/wiring.js";
import { Random } from "../lib/random.js";
import type { Frame } from "./frame.js";
import { Output } from "./output.js";
import type { Host } from "./program.js";
import { IDLE_TURN_MS, isAction, Scheduler, type Work } from "./scheduler.js";
import type { Text } from "./text.js";
import { TEXTS } from "./texts.js";

const ASLEEP_TURN_MS = 200;

/** What runs in the turns: the console, or a student's program. */
export interface App extends Work, Pick<ButtonListener, "onStuck"> {
  readonly frame: Frame;
  readonly ledPolarity: LedPolarity;
  readonly isAsleep: boolean;
  /** How soon it needs the next turn. */
  readonly dueInMs: number;
  onStart?(isEnterHeld: boolean): void;
  advance(elapsedMs: number): void;
  onButton(button: Button, isDown: boolean, agoMs: number): void;
  /** Brings the frame up to date, and says whether it had to. */
  draw(): boolean;
  /** The chip has refused a part's pins. */
  onBadPin(complaint: Text, error: unknown): void;
}

/** Opens the parts, and runs an app on them in short turns, so that nothing ever blocks. */
export class Turns {
  /** Stirred at each edge of a button, unless the host has fixed a seed. */
  readonly random: Random;
  readonly #host: Host;
  readonly #lcd: Lcd;
  // These are set by `start`.
  #app!: App;
  #output!: Output;
  #scheduler!: Scheduler;
  #wakeIn!: (delayMs: number) => void;
  #buttons: Buttons | undefined;
  #turnTicks = 0;

  constructor(host: Host) {
    const { io, clock, wiring, launch } = host;
    this.#host = host;
    this.#lcd = new Lcd(io, clock, wiring);
    // The search for the LCD starts now, so that its power-on wait passes while the app loads.
    this.#lcd.service();
    this.random = new Random(launch?.seed ?? clock.noise());
  }

  get lcdAddress(): number | undefined {
    return this.#lcd.address;
  }

  get hasButtons(): boolean {
    return this.#buttons !== undefined;
  }

  start(app: App): void {
    const { io, clock, wiring } = this.#host;
    this.#app = app;
    this.#buttons = this.#openPins(
      TEXTS.badButtonPin,
      () => new Buttons(io, clock, wiring, this.#listener()),
    );
    const leds = this.#openPins(TEXTS.badLedPin, () => new Leds(io.Digital, wiring));
    const buzzer = this.#openPins(TEXTS.badBuzzerPin, () =>
      wiring.buzzer === undefined ? undefined : new Buzzer(io.PWM, wiring.buzzer),
    );
    this.#output = new Output(this.#lcd, leds, buzzer);
    this.#scheduler = new Scheduler(app, {
      lcd: this.#lcd,
      turnMs: (): number => this.#turnMs,
      tidyUp: (): void => this.#tidyUp(),
    });
    this.#turnTicks = clock.ticks();
    this.#wakeIn = clock.alarm(() => this.#turn());
    this.wake();
  }

  /** Asks for a turn at once. */
  wake(): void {
    this.#wakeIn(0);
  }

  /** Covers the top text for a while. */
  notify(text: Text, delayMs: number): void {
    this.#output.display.notice.post(text, delayMs);
  }

  /** Time passes, buttons act, the app draws, the difference goes out, and other work goes on. */
  #turn(): void {
    const app = this.#app;
    const buttons = this.#buttons;
    const output = this.#output;
    const scheduler = this.#scheduler;
    const elapsedMs = this.#turnMs;
    this.#turnTicks = (this.#turnTicks + elapsedMs) | 0;

    app.advance(elapsedMs);
    buttons?.scan();
    const activity = scheduler.begin(buttons?.isConfirmingPress ?? false);
    // A notice would hide an action's field, so it waits for the end.
    if (isAction(activity)) output.display.notice.makeWay();
    else output.display.notice.advance(elapsedMs);
    const { isAsleep } = app;
    const hasDrawn = !isAsleep && scheduler.mayDraw && app.draw();
    if (isAsleep) output.sleep(app.ledPolarity);
    else output.show(app.frame, hasDrawn, app.ledPolarity, elapsedMs);
    const workInMs = scheduler.work(hasDrawn);

    // A turn for a step that may not be drawn would only stand in the way of the press.
    const appInMs = scheduler.mayDraw ? app.dueInMs : IDLE_TURN_MS;
    const turnInMs = isAsleep ? ASLEEP_TURN_MS : Math.min(IDLE_TURN_MS, appInMs);
    const scanInMs = buttons ? (buttons.dueAtTicks - this.#turnTicks) | 0 : turnInMs;
    const dueInMs = Math.min(turnInMs, scanInMs) - this.#turnMs;
    this.#wakeIn(Math.max(0, Math.min(workInMs, dueInMs)));
  }

  /** How long ago this turn began. */
  get #turnMs(): number {
    return (this.#host.clock.ticks() - this.#turnTicks) | 0;
  }

  #tidyUp(): void {
    this.#output.display.loadCommonAccents(this.#app.frame.language);
    this.#host.collectGarbage?.();
  }

  #listener(): ButtonListener {
    const { clock, launch } = this.#host;
    const app = this.#app;
    return {
      onEdge: (): void => {
        if (launch?.seed === undefined) this.random.stir(clock.noise());
        this.#turn();
      },
      onStart: (isEnterHeld: boolean): void => app.onStart?.(isEnterHeld),
      onButton: (button: Button, isDown: boolean, atTicks: number): void => {
        // Button 1 acts as it is let go.
        if (isDown || button === 1) this.#scheduler.noteKey();
        app.onButton(button, isDown, Math.max(0, (this.#turnTicks - atTicks) | 0));
      },
      onStuck: (button: Button, standIn: Button): void => app.onStuck(button, standIn),
    };
  }

  /** A throw at start-up would be a silent boot loop, so the display names the part instead. */
  #openPins<Part>(complaint: Text, open: () => Part): Part | undefined {
    try {
      return open();
    } catch (error) {
      this.#app.onBadPin(complaint, error);
      return undefined;
    }
  }
}

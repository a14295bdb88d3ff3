import type { Random } from "../lib/random.js";
import type { Saver } from "../storage/saver.js";
import { Frame } from "./frame.js";
import type { Game, Launch } from "./game.js";
import type { Gesture } from "./input/input.js";
import { TypeAhead } from "./input/type-ahead.js";
import { Library } from "./library.js";
import { withoutGreen } from "./lights.js";
import { ACTION, BUSY, type Button, isForKeys, type Screen } from "./screen.js";
import { confirm, errorCard, lossCard } from "./screens/cards.js";
import { gameMenu, gamesList } from "./screens/games.js";
import type { Entry } from "./screens/list.js";
import { SelfTestScreen } from "./screens/self-test.js";
import { settingsEntries } from "./screens/settings-entries.js";
import { welcomeScreen } from "./screens/welcome.js";
import { type Hardware, Settings } from "./settings.js";
import { ScreenStack } from "./stack.js";
import type { Status } from "./status.js";
import type { Text } from "./text.js";
import { TEXTS } from "./texts.js";

/** A frame for a release would hold up a step that is due this soon, so the step's frame shows both. */
const FRAME_MS = 20;

interface ConsoleOptions {
  readonly games: readonly Game[];
  readonly saver: Saver;
  readonly hardware: Hardware;
  readonly launch: Launch;
  readonly random: Random;
  readonly onError?: (error: unknown) => void;
  /** Adds to what a game has thrown, such as its line. */
  readonly explain?: (error: unknown) => unknown;
}

/**
 * Hands keys and time to the top screen, and has it draw the frame. It knows no game by name, and
 * whatever a game throws ends here, in a card.
 */
export class Console {
  readonly frame = new Frame();
  readonly settings: Settings;
  readonly #stack: ScreenStack;
  readonly #library: Library;
  readonly #saver: Saver;
  readonly #onError: ConsoleOptions["onError"];
  readonly #explain: ConsoleOptions["explain"];
  readonly #typeAhead = new TypeAhead();
  #welcome: Screen | undefined;
  /** Whether to overwrite a newer version's save. */
  #question: Screen | undefined;
  #lossCard: Screen | undefined;

  constructor({ games, saver, hardware, launch, random, onError, explain }: ConsoleOptions) {
    const { language, skipsWelcome } = launch;
    const settings = new Settings(hardware, saver, language ? { language } : {});
    const stack = new ScreenStack(settings);
    this.#stack = stack;
    this.settings = settings;
    this.#saver = saver;
    this.#onError = onError;
    this.#explain = explain;
    const entries = (): Entry[] => settingsEntries(stack, settings, () => this.#reset());
    const services = { stack, saver, settings, random, settingsEntries: entries };
    this.#library = new Library(games, services, launch.game);
    try {
      this.#library.launch(launch);
      if (skipsWelcome) this.#leaveWelcome();
      else this.#showWelcome();
    } catch (error) {
      this.#crash(error);
    }
  }

  /** Undefined for a moment, when the last screen has closed and the game is about to open. */
  get screen(): Screen | undefined {
    return this.#stack.top;
  }

  get status(): Status {
    const { screen, settings } = this;
    return {
      language: settings.current.language,
      lcdSize: settings.lcdSize,
      ledPolarity: settings.ledPolarity,
      isMenuOpen: this.#stack.isMenuOpen,
      isInAction: screen?.kind === ACTION,
      arrows: screen?.arrows,
      takesLongPresses: screen?.kind !== ACTION && screen?.takesLongPresses === true,
      games: this.#library.games,
      game: this.#library.current.game,
      state: this.#library.current.shell.state,
    };
  }

  press(key: Gesture): void {
    try {
      const screen = this.#open();
      if (screen.kind !== BUSY || !this.#typeAhead.takes(key, screen)) this.#handOn(key);
      this.#stack.hasChanged = true;
    } catch (error) {
      this.#crash(error);
    }
  }

  button(button: Button, isDown: boolean, agoMs: number): void {
    const screen = this.#stack.top;
    if (screen?.kind !== ACTION) return;
    try {
      screen.button(button, isDown, agoMs);
      if (isDown || screen.dueInMs > FRAME_MS) this.#stack.hasChanged = true;
    } catch (error) {
      this.#crash(error);
    }
  }

  advance(elapsedMs: number): void {
    const screen = this.#stack.top;
    try {
      if (screen?.advance?.(elapsedMs)) this.#stack.hasChanged = true;
    } catch (error) {
      this.#crash(error);
    }
    if (screen?.kind === BUSY) this.#pressAll(this.#typeAhead.advance(elapsedMs));
  }

  /** Brings the frame up to date, and says whether it had to. */
  draw(): boolean {
    if (!this.#stack.hasChanged) return false;
    try {
      this.#draw(this.#open());
    } catch (error) {
      this.#crash(error);
      this.#draw(this.#open());
    }
    this.#stack.hasChanged = false;
    // A record is only checked when it is first needed, which may have been just now.
    if (this.#saver.lost.length > 0 && !this.#stack.has(this.#lossCard)) this.#tellLosses();
    return true;
  }

  think(): void {
    const screen = this.#stack.top;
    try {
      if (screen?.kind === BUSY) screen.think();
    } catch (error) {
      this.#crash(error);
    }
    if (this.#stack.top !== screen) this.#pressAll(this.#typeAhead.end());
  }

  /** A slice of saving, if there is any. It runs a game's `write`. */
  save(): boolean {
    try {
      return this.#saver.work();
    } catch (error) {
      this.#crash(error);
      return true;
    }
  }

  /** A slice of working ahead, if the top screen has any. */
  prepare(): boolean {
    const screen = this.#stack.top;
    try {
      return isForKeys(screen) && (screen.prepare?.() ?? false);
    } catch (error) {
      this.#crash(error);
      return true;
    }
  }

  /** For a player who has been away: an action counts down again, as it does after a menu. */
  pause(): void {
    try {
      this.#pauseGame();
      this.#stack.hasChanged = true;
    } catch (error) {
      this.#crash(error);
    }
  }

  startSelfTest(): void {
    this.#stack.openMenu(new SelfTestScreen(this.#stack, this.settings.hardware));
  }

  /** Shows an error over whatever is open, until ENTER. */
  report(heading: Text, error: unknown): void {
    this.#stack.push(errorCard(this.#stack, heading, error));
    this.#onError?.(error);
  }

  /** The top screen. With none left, that is the current game's first. */
  #open(): Screen {
    const { game, shell } = this.#library.current;
    if (!this.screen) shell.show(game.open(shell));
    return this.screen as Screen;
  }

  #draw(screen: Screen): void {
    const { frame, settings } = this;
    const { current, display } = settings;
    const { columns, rows } = display;
    const { language } = current;
    const { kind } = screen;
    frame.columns = columns;
    frame.rows = rows;
    frame.language = language;
    if (kind !== BUSY) frame.clear();
    screen.draw(frame);
    // The display goes by these, where nothing would catch what a wrong one leads to.
    if (frame.rows !== rows || frame.columns !== columns || frame.language !== language)
      throw new TypeError("a game cannot change a frame's columns, rows or language");
    if (kind === ACTION && !settings.hardware.hasGreen) frame.leds = withoutGreen(frame.leds);
    if (kind === BUSY || current.isMuted) frame.tone = 0;
    frame.translate();
  }

  #pressAll(keys: readonly Gesture[] | undefined): void {
    if (keys) for (const key of keys) this.press(key);
  }

  #handOn(key: Gesture): void {
    const stack = this.#stack;
    const screen = stack.top;
    if (key === "games") this.#openGames();
    else if (isForKeys(screen) && (key !== "menu" || screen.takesMenuKey)) screen.press?.(key);
    else if (key === "menu" && stack.isMenuOpen) stack.closeMenus();
    else if (key === "menu") this.#openOverGame(gameMenu);
  }

  #pauseGame(): void {
    const screen = this.#stack.top;
    if (!this.#stack.isMenuOpen && screen?.kind !== BUSY) screen?.pause?.();
  }

  #openGames(): void {
    // This very chord has brought the question up. Unanswered, it would leave every game unsaved.
    if (this.screen !== this.#question) this.#openOverGame(gamesList);
  }

  /** "Go on" closes the menus, and has to find the game behind them, not the welcome. */
  #openOverGame(menu: (stack: ScreenStack, library: Library) => Screen): void {
    this.#pauseGame();
    if (this.#stack.has(this.#welcome)) this.#leaveWelcome();
    this.#stack.openMenu(menu(this.#stack, this.#library));
  }

  #showWelcome(): void {
    // The question about a newer version's save must not be got round by way of the menu.
    const takesMenuKey = this.#saver.isLocked;
    this.#welcome = welcomeScreen(this.#library.current, takesMenuKey, () => this.#leaveWelcome());
    this.#stack.push(this.#welcome);
  }

  #leaveWelcome(): void {
    const stack = this.#stack;
    stack.clear();
    if (!this.#saver.isLocked) return;
    this.#question = confirm(stack, TEXTS.newerSave, () => {
      this.#saver.isLocked = false;
    });
    stack.push(this.#question);
  }

  #tellLosses(): void {
    const told = this.#saver.lost;
    this.pause();
    this.#lossCard = lossCard(told, this.#library.games, () => {
      // If more has gone since, the card comes again.
      if (told.length === this.#saver.lost.length) this.#saver.acceptLosses();
      this.#stack.pop();
    });
    this.#stack.push(this.#lossCard);
  }

  #reset(): void {
    this.#saver.forgetAll();
    this.settings.reset();
    this.#library.reload();
    this.#stack.clear();
    this.#showWelcome();
  }

  /** Nothing of the game runs again until the player has chosen it, so this cannot loop. */
  #crash(error: unknown): void {
    const stack = this.#stack;
    this.#typeAhead.end();
    this.settings.tryOut({});
    this.#library.reload();
    stack.clear();
    stack.openMenu(gamesList(stack, this.#library));
    this.report(TEXTS.crashed, this.#explain?.(error) ?? error);
  }
}

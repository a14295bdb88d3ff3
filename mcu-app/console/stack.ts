import { type DisplaySize, isForKeys, type Screen, type Screens } from "./screen.js";

const CLOSED = -1;

/** The open screens: a game's at the bottom, and any menus above them. */
export class ScreenStack implements Screens {
  /** Set by every change, until the console has drawn it. */
  hasChanged = true;
  top: Screen | undefined;
  #screens: Screen[] = [];
  #menuAt = CLOSED;
  readonly #settings: { readonly display: DisplaySize };

  constructor(settings: { readonly display: DisplaySize }) {
    this.#settings = settings;
  }

  get display(): DisplaySize {
    return this.#settings.display;
  }

  /** Whether any screen is open beneath the menus. */
  get hasGame(): boolean {
    return this.#screens.length > 0 && this.#menuAt !== 0;
  }

  has(screen: Screen | undefined): boolean {
    return screen !== undefined && this.#screens.includes(screen);
  }

  get isMenuOpen(): boolean {
    return this.#menuAt !== CLOSED;
  }

  push(screen: Screen): void {
    this.#screens.push(screen);
    this.top = screen;
    this.hasChanged = true;
  }

  pop(): void {
    this.#keep(this.#screens.length - 1);
  }

  replace(screen: Screen): void {
    this.#screens.pop();
    this.push(screen);
  }

  clear(): void {
    this.#keep(0);
  }

  /** Opens a menu over the game, in the place of any that is open. */
  openMenu(menu: Screen): void {
    this.closeMenus();
    this.#menuAt = this.#screens.length;
    this.push(menu);
  }

  closeMenus(): void {
    if (this.isMenuOpen) this.#keep(this.#menuAt);
  }

  closeBehindMenus(): void {
    if (!this.isMenuOpen) {
      this.clear();
      return;
    }
    this.#screens = this.#screens.slice(this.#menuAt);
    this.#menuAt = 0;
  }

  #keep(count: number): void {
    this.#screens = this.#screens.slice(0, count);
    this.top = this.#screens[count - 1];
    this.hasChanged = true;
    if (count > this.#menuAt) return;
    this.#menuAt = CLOSED;
    if (isForKeys(this.top)) this.top.resume?.();
  }
}

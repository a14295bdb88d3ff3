import { BUTTON_COUNT, type Button } from "../drivers/buttons/buttons.js";

/**
 * The buttons as a student's program sees them. On a chip, one round of its loop may take longer than
 * a tap. So that it behaves there as on the virtual board, where code takes no time, a program that
 * polls is shown every change. One that is in a long wait misses them, as on any board.
 */
export class ButtonLevels {
  /** Buttons 1 to 4, then ENTER. */
  readonly isDown: boolean[] = new Array(BUTTON_COUNT).fill(false);
  readonly #isUnseen: boolean[] = new Array(BUTTON_COUNT).fill(false);
  readonly #changes: { readonly index: number; readonly isDown: boolean }[] = [];

  report(button: Button, isDown: boolean): void {
    this.#changes.push({ index: button - 1, isDown });
  }

  catchUp(isPolling: boolean): void {
    const changes = this.#changes;
    while (changes.length > 0 && !(isPolling && this.#isUnseen[changes[0].index])) {
      const { index, isDown } = changes[0];
      changes.shift();
      this.isDown[index] = isDown;
      this.#isUnseen[index] = true;
    }
  }

  /** The program has had a turn. */
  markSeen(): void {
    this.#isUnseen.fill(false);
  }
}

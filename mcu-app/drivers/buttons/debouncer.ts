/** Six ticks are more than 5 ms, which leaves a spike of 4 ms a margin. */
const PRESS_MS = 6;
/** Nobody waits on a release, so it may as well ride out a worn contact. */
const RELEASE_MS = 8;
/** A contact may bounce for 20 ms, and ticks may be one off at either end. */
const BOUNCE_MS = 22;
/** No gap in a bounce is this long: a contact that has been back for longer only had a spike. */
const SPIKE_OVER_MS = 8;
/** A real press or release has settled by now, and a pin that has not is chattering. */
const CHATTER_MS: number = BOUNCE_MS + RELEASE_MS;

/**
 * One button: a raw contact in, settled changes out. A change is confirmed once the contact has been
 * steady for a moment, and the button is then deaf until any bounce is over. So a press is answered
 * within milliseconds, not after the bounce.
 */
export class Debouncer {
  isDown = false;
  /** Whether the contact has moved, and it is not yet settled what came of that. */
  isChanging = false;
  /** The change is real, and waits for `accept`. */
  isConfirmed = false;
  /** The time since the change's first edge. */
  ageMs = 0;
  /** While this is set, time changes nothing, so a scan can pass the button by. */
  isAtRest = true;
  #isClosed = false;
  #steadyMs = 0;
  #deafMs = 0;

  /** How soon time alone may settle the change. */
  get dueInMs(): number {
    if (this.#isClosed === this.isDown) return SPIKE_OVER_MS - this.#steadyMs;
    return Math.max(this.#deafMs, (this.isDown ? RELEASE_MS : PRESS_MS) - this.#steadyMs);
  }

  get isClosing(): boolean {
    return this.#isClosed && !this.isDown && !this.isChattering;
  }

  get isChattering(): boolean {
    return this.ageMs > CHATTER_MS && !this.isConfirmed;
  }

  /** The contact has had an edge, if only there and back. */
  move(isClosed: boolean): void {
    // If a press comes of chatter, it did not begin when the chatter did.
    if (this.isChattering) this.ageMs = CHATTER_MS + 1;
    if (!this.isChanging) this.ageMs = 0;
    this.isChanging = true;
    this.isAtRest = false;
    this.#isClosed = isClosed;
    this.#steadyMs = 0;
  }

  /** Lets time pass. It confirms nothing unless the contact is known to have kept still. */
  wait(elapsedMs: number, wasSteady: boolean): void {
    this.ageMs += elapsedMs;
    this.#deafMs = Math.max(0, this.#deafMs - elapsedMs);
    if (wasSteady) this.#steadyMs += elapsedMs;
    if (this.isChanging && !this.isConfirmed && this.dueInMs <= 0) {
      if (this.#isClosed === this.isDown) {
        this.isChanging = false;
      } else {
        this.isConfirmed = true;
        this.#deafMs = Math.max(0, BOUNCE_MS - this.#steadyMs);
      }
    }
    this.isAtRest = !this.isChanging && this.#deafMs === 0;
  }

  /** Makes the confirmed change. The contact may be on its way back already. */
  accept(): void {
    this.isDown = !this.isDown;
    this.isConfirmed = false;
    this.isChanging = this.#isClosed !== this.isDown;
    this.ageMs = this.#steadyMs;
  }

  /** For when the contact turns out to have been read the wrong way round. */
  invert(): void {
    this.isDown = !this.isDown;
    this.#isClosed = !this.#isClosed;
  }
}

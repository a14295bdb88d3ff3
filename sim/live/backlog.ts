interface Deed {
  readonly act: () => void;
  readonly atMs: number;
}

/**
 * What a person does while it cannot yet be understood. It is done later, whole, in order, and as of
 * its own time, so that a hold is still a hold and a click overtakes no key.
 */
export class Backlog {
  readonly #catchUp: () => number;
  #deeds: Deed[] | undefined;
  #actingAtMs: number | undefined;

  /** `catchUp` brings the board up to the present, which it gives in real milliseconds. */
  constructor(catchUp: () => number) {
    this.#catchUp = catchUp;
  }

  get isHeldUp(): boolean {
    return this.#deeds !== undefined;
  }

  /** When the person did what is being done now. */
  get nowMs(): number {
    return this.#actingAtMs ?? this.#catchUp();
  }

  take(act: () => void): void {
    if (this.isHeldUp) this.#do({ act, atMs: this.#catchUp() });
    else act();
  }

  holdUp(): void {
    this.#deeds = [];
  }

  /** Any of the deeds may hold the rest up again. */
  goOn(): void {
    const deeds = this.#deeds ?? [];
    this.clear();
    for (const deed of deeds) this.#do(deed);
  }

  clear(): void {
    this.#deeds = undefined;
  }

  #do(deed: Deed): void {
    if (this.#deeds) {
      this.#deeds.push(deed);
      return;
    }
    this.#actingAtMs = deed.atMs;
    deed.act();
    this.#actingAtMs = undefined;
  }
}

/** A chip's pace, roughly: it would need longer for the same work. */
const MS_PER_WORK = 10;
/** Asking the marker costs more than a turn of a program does. */
const READS_PER_ASK = 16;

/**
 * The guard's clock. It goes by the engine's count of work, so an endless loop with a long body is
 * named at its line long before the engine has to be stopped, and alike on every computer.
 */
export class WorkClock {
  readonly #askWork: () => number;
  #work = 0;
  #readsLeft = 0;

  constructor(askWork: () => number) {
    this.#askWork = askWork;
  }

  /** The count may have jumped since the last request. */
  catchUp(): void {
    this.#readsLeft = 0;
  }

  ticks(): number {
    if (this.#readsLeft-- === 0) {
      this.#work = this.#askWork();
      this.#readsLeft = READS_PER_ASK;
    }
    return this.#work * MS_PER_WORK;
  }
}

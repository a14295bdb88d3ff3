/**
 * Promises whose jobs the board runs itself, within its turn. An engine runs its own only once the
 * stack is empty, which is never while a key script lets virtual time pass; and on XS a rejection
 * that nothing handles restarts the chip. A student's `async` functions are compiled to use these.
 */

type State = "pending" | "fulfilled" | "rejected";
type Handler = (value: unknown) => unknown;
type Executor = (resolve: Handler, reject: Handler) => void;

export class Jobs {
  readonly queue: (() => void)[] = [];
  /** The rejected promises that nothing has handled yet, with their reasons. */
  readonly unhandled = new Map<object, unknown>();
}

type BoardPromises = PromiseConstructor & { isPending(promise: Promise<unknown>): boolean };

export function definePromise(jobs: Jobs): BoardPromises {
  class BoardPromise {
    #state: State = "pending";
    #value: unknown;
    readonly #reactions: (() => void)[] = [];
    /** A promise that has been resolved with this one, and keeps the outcome for both. */
    #heir: BoardPromise | undefined;

    /** `then` gives no executor: each of its closures would cost a chip time at every `await`. */
    constructor(executor?: Executor) {
      if (executor) this.#follow(executor);
    }

    static isPending(promise: BoardPromise): boolean {
      return promise.#keeper().#state === "pending";
    }

    static resolve(value?: unknown): BoardPromise {
      if (value instanceof BoardPromise) return value;
      const promise = new BoardPromise();
      promise.#resolve(value);
      return promise;
    }

    static reject(reason: unknown): BoardPromise {
      return new BoardPromise((_, reject) => reject(reason));
    }

    static race(values: Iterable<unknown>): BoardPromise {
      return new BoardPromise((resolve, reject) => {
        for (const value of values) BoardPromise.resolve(value).then(resolve, reject);
      });
    }

    static all(values: Iterable<unknown>): BoardPromise {
      return new BoardPromise((resolve, reject) => {
        const results = Array.from(values);
        let left = results.length;
        if (left === 0) resolve(results);
        results.forEach((value, index) => {
          BoardPromise.resolve(value).then((result) => {
            results[index] = result;
            if (--left === 0) resolve(results);
          }, reject);
        });
      });
    }

    static allSettled(values: Iterable<unknown>): BoardPromise {
      return BoardPromise.all(
        Array.from(values, (each) =>
          BoardPromise.resolve(each).then(
            (value) => ({ status: "fulfilled", value }),
            (reason) => ({ status: "rejected", reason }),
          ),
        ),
      );
    }

    static any(values: Iterable<unknown>): BoardPromise {
      return new BoardPromise((resolve, reject) => {
        BoardPromise.all(
          Array.from(values, (each) => BoardPromise.resolve(each).then(resolve, (why) => why)),
        ).then((reasons) => reject(new AggregateError(reasons as unknown[])));
      });
    }

    // biome-ignore lint/suspicious/noThenProperty: it is a promise.
    then(onFulfilled?: Handler | null, onRejected?: Handler | null): BoardPromise {
      const keeper = this.#keeper();
      const next = new BoardPromise();
      jobs.unhandled.delete(keeper);
      (keeper.#state === "pending" ? keeper.#reactions : jobs.queue).push(() => {
        const settled = keeper.#keeper();
        const handler = settled.#state === "fulfilled" ? onFulfilled : onRejected;
        try {
          if (typeof handler === "function") next.#resolve(handler(settled.#value));
          else next.#settle(settled.#state, settled.#value);
        } catch (error) {
          next.#settle("rejected", error);
        }
      });
      return next;
    }

    catch(onRejected?: Handler | null): BoardPromise {
      return this.then(undefined, onRejected);
    }

    finally(onSettled?: () => unknown): BoardPromise {
      const passOn = (): BoardPromise => BoardPromise.resolve(onSettled?.()).then(() => this);
      return this.then(passOn, passOn);
    }

    /** Only the first call of either function counts. */
    #follow(executor: Executor): void {
      let isDecided = false;
      const resolve = (value: unknown): void => {
        if (isDecided) return;
        isDecided = true;
        this.#resolve(value);
      };
      const reject = (reason: unknown): void => {
        if (isDecided) return;
        isDecided = true;
        this.#settle("rejected", reason);
      };
      try {
        executor(resolve, reject);
      } catch (error) {
        reject(error);
      }
    }

    #keeper(): BoardPromise {
      let keeper: BoardPromise = this;
      while (keeper.#heir) keeper = keeper.#heir;
      return keeper;
    }

    #resolve(value: unknown): void {
      const then = (value as BoardPromise | undefined)?.then;
      if (typeof then !== "function") this.#settle("fulfilled", value);
      else if (value instanceof BoardPromise && BoardPromise.isPending(value)) this.#inherit(value);
      else jobs.queue.push(() => this.#follow((yes, no) => then.call(value, yes, no)));
    }

    /**
     * A loop may be written as a promise that is resolved with the next, for ever. If each waited
     * for the next, none could be collected. So the first takes over from all that come after it.
     */
    #inherit(promise: BoardPromise): void {
      const heir = this.#keeper();
      const other = promise.#keeper();
      if (other === heir) {
        this.#settle("rejected", new TypeError("a promise waits for itself"));
        return;
      }
      other.#heir = heir;
      heir.#reactions.unshift(...other.#reactions.splice(0));
    }

    #settle(state: State, value: unknown): void {
      const keeper = this.#keeper();
      const reactions = keeper.#reactions;
      keeper.#state = state;
      keeper.#value = value;
      if (state === "rejected" && reactions.length === 0) jobs.unhandled.set(keeper, value);
      while (reactions.length > 0) jobs.queue.push(reactions.shift() as () => void);
    }
  }
  return BoardPromise as unknown as BoardPromises;
}

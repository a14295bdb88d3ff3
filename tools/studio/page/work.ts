/** A project's files, kept in the browser as they change. No tab ever writes over another's unasked. */
import { type IDBPDatabase, openDB } from "idb";
import type { Files } from "../setup.js";

const DATABASE = "mastermind-studio";
const STORE = "work";
const RETRY_MS = 3000;

/** "conflict": both this tab and another have changes that the other has not seen. */
export type Keeping = "kept" | "keeping" | "failed" | "conflict";

interface Stored {
  readonly files: Files;
  /** It goes up at each write, and does not repeat even after the storage has been cleared. */
  readonly revision: number;
}

/** A browser may close a connection at any time, so none is held. */
async function withDatabase<Result>(job: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const db = await openDB(DATABASE, 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) });
  return job(db).finally(() => db.close());
}

/** It sends the events "files" and "keeping" when these change. */
export class Work extends EventTarget {
  keeping: Keeping = "kept";
  readonly #name: string;
  readonly #otherTabs: BroadcastChannel;
  #files: Files;
  /** What this tab last read or wrote. */
  #stored: Stored;
  #isWriting = false;
  #retry: number | undefined;

  private constructor(name: string, starter: Files) {
    super();
    this.#name = name;
    this.#files = starter;
    this.#stored = { files: starter, revision: 0 };
    this.#otherTabs = new BroadcastChannel(`${DATABASE}.${name}`);
    this.#otherTabs.onmessage = (): Promise<void> => this.#follow();
    // A tab that was put to sleep has heard nothing.
    addEventListener("focus", () => this.#follow());
    addEventListener("beforeunload", (event) => this.keeping !== "kept" && event.preventDefault());
  }

  static async open(name: string, starter: Files): Promise<Work> {
    const work = new Work(name, starter);
    await work.#follow();
    return work;
  }

  get files(): Files {
    return this.#files;
  }

  change(files: Files): void {
    this.#show(files);
    if (this.keeping !== "conflict") void this.#write();
  }

  /** Ends a conflict. */
  async settle(winner: "this tab" | "the other"): Promise<void> {
    this.#stored = await this.#read();
    this.#tell("keeping");
    this.change(winner === "this tab" ? this.#files : this.#stored.files);
  }

  #show(files: Files): void {
    this.#files = files;
    this.dispatchEvent(new Event("files"));
  }

  #tell(keeping: Keeping): void {
    this.keeping = keeping;
    this.dispatchEvent(new Event("keeping"));
  }

  async #read(): Promise<Stored> {
    return (await withDatabase((db) => db.get(STORE, this.#name))) ?? this.#stored;
  }

  /** Takes over what another tab has written, unless this one has changes of its own. */
  async #follow(): Promise<void> {
    try {
      const stored = await this.#read();
      if (stored.revision <= this.#stored.revision || this.#files !== this.#stored.files) return;
      this.#stored = stored;
      this.#show(stored.files);
    } catch {
      this.#fail();
    }
  }

  async #write(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    // A warning stays up until a write has worked.
    if (this.keeping === "kept") this.#tell("keeping");
    try {
      let isWritten: boolean;
      do isWritten = await withDatabase((db) => this.#writeOnce(db));
      while (isWritten && this.#files !== this.#stored.files);
      this.#tell(isWritten ? "kept" : "conflict");
    } catch {
      this.#fail();
    } finally {
      this.#isWriting = false;
    }
  }

  /** Looking and writing are one transaction, so no other tab can come between them. */
  async #writeOnce(db: IDBPDatabase): Promise<boolean> {
    const next = { files: this.#files, revision: Math.max(this.#stored.revision + 1, Date.now()) };
    const { store, done } = db.transaction(STORE, "readwrite", { durability: "strict" });
    const writing = store.get(this.#name).then(async (found?: Stored) => {
      if (found && found.revision !== this.#stored.revision) return false;
      await store.put(next, this.#name);
      return true;
    });
    const [isWritten] = await Promise.all([writing, done]);
    if (!isWritten) return false;
    this.#stored = next;
    this.#otherTabs.postMessage("written");
    return true;
  }

  #fail(): void {
    this.#tell("failed");
    clearTimeout(this.#retry);
    this.#retry = window.setTimeout(async () => {
      // If it was the first read that failed, there may be work to take over.
      await this.#follow();
      if (this.keeping === "failed") await this.#write();
    }, RETRY_MS);
  }
}

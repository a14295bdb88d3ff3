/** Fetches what ../pack.ts has packed, and makes workers of it. */
import { type Remote, wrap } from "comlink";
import { make, say } from "./dom.js";
import { SETUP } from "./place.js";
import { TEXTS } from "./texts.js";

const pieces = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

function loadPiece(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const script = make("script", { src: path });
  return new Promise<string>((resolve, reject) => {
    script.onload = script.onerror = (): void => {
      const { piece } = script.dataset;
      script.remove();
      if (piece) resolve(piece);
      else {
        pieces.delete(path);
        reject(new Error(say(TEXTS.notLoaded)));
      }
    };
    document.head.append(script);
  }).then((piece) => {
    const text = atob(piece);
    return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  });
}

/** Each piece is fetched once, unless that fails. `bar` shows how many have come. */
export function loadParcels(names: readonly string[], bar?: HTMLProgressElement): Promise<Blob[]> {
  const count = names.flatMap((name) => SETUP.parcels[name]).length;
  let loadedCount = 0;
  async function load(path: string): Promise<Uint8Array<ArrayBuffer>> {
    const piece = pieces.get(path) ?? loadPiece(path);
    pieces.set(path, piece);
    await piece;
    if (bar) bar.value = ++loadedCount / count;
    return piece;
  }
  return Promise.all(
    names.map(async (name) => {
      const packed = new Blob(await Promise.all(SETUP.parcels[name].map(load)));
      return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    }),
  );
}

/** A worker for the studio's own code. A student's program never runs in one unguarded. */
export class Helper<Api> {
  readonly #worker: Worker;
  readonly #api: Remote<Api>;
  readonly #waiting = new Set<(error: Error) => void>();
  #end: Error | undefined;

  constructor(scripts: Blob[]) {
    const url = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
    this.#worker = new Worker(url);
    this.#worker.onerror = ({ message }): void => this.stop(message);
    this.#api = wrap(this.#worker);
    URL.revokeObjectURL(url);
  }

  get hasStopped(): boolean {
    return this.#end !== undefined;
  }

  /** It fails if the worker is stopped meanwhile, which a job does that is not done within the limit. */
  async use<Result>(job: (api: Remote<Api>) => Promise<Result>, limitMs: number): Promise<Result> {
    if (this.#end) throw this.#end;
    const timer = setTimeout(() => this.stop(say(TEXTS.tookTooLong)), limitMs);
    return new Promise<Result>((resolve, reject) => {
      this.#waiting.add(reject);
      job(this.#api)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    }).finally(() => clearTimeout(timer));
  }

  stop(reason = ""): void {
    this.#worker.terminate();
    this.#end ??= new Error(reason);
    for (const reject of this.#waiting) reject(this.#end);
  }
}

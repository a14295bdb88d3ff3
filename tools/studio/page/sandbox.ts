/**
 * Runs a program where it can do no harm. It is in a worker, so it has no page, and can be ended at
 * any time. The worker belongs to a sandboxed frame, so it has no origin and thus no storage, and it
 * inherits the frame's policy, which allows no request. All that it sends is taken as mere data.
 */
import type { Report, Request, Run } from "../workers/board.js";
import { make } from "./dom.js";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
  onmessage = ({ source, data: { script, run }, ports }) => {
    if (source !== parent) return;
    self.worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.postMessage(run, ports);
  };
</script>`;

/** As long as a chip gives a program that does not wait. */
const LONGEST_SILENCE_MS = 5000;
const LONGEST_START_MS = 30_000;
/** A hidden or sleeping page gets no frames, and that time is not held against the program. */
const LONGEST_FRAME_MS = 100;

interface Listener {
  onReport(report: Report): void;
  /** It did not answer, or not as a board does, and has been stopped. */
  onHang(): void;
}

export class Sandbox {
  readonly #frame = make("iframe", { hidden: true, srcdoc: FRAME });
  readonly #port: MessagePort;
  readonly #listener: Listener;
  #state: "starting" | "idle" | "asked" | "stopped" = "starting";
  #silenceMs = 0;

  constructor(script: string, run: Run, listener: Listener) {
    const { port1, port2 } = new MessageChannel();
    const frame = this.#frame;
    this.#port = port1;
    this.#listener = listener;
    port1.onmessage = ({ data }): void => this.#receive(data);
    frame.sandbox.add("allow-scripts");
    frame.onload = (): void => frame.contentWindow?.postMessage({ script, run }, "*", [port2]);
    document.body.append(frame);
    this.#onFrame(performance.now(), performance.now());
  }

  send(request: Request): void {
    this.#port.postMessage(request);
  }

  stop(): void {
    this.#state = "stopped";
    this.#port.close();
    this.#frame.remove();
  }

  /** One report is asked for at a time, so a program cannot keep the page busy with them. */
  #onFrame(lastMs: number, nowMs: number): void {
    if (this.#state === "stopped") return;
    requestAnimationFrame((nextMs) => this.#onFrame(nowMs, nextMs));
    this.#silenceMs += Math.min(nowMs - lastMs, LONGEST_FRAME_MS);
    if (this.#state === "idle") {
      this.#state = "asked";
      this.#silenceMs = 0;
      this.send("report");
    }
    if (this.#silenceMs > (this.#state === "starting" ? LONGEST_START_MS : LONGEST_SILENCE_MS))
      this.#giveUp();
  }

  #receive(report: Report): void {
    const state = this.#state;
    if (state === "stopped") return;
    this.#state = "idle";
    try {
      if (state === "asked") this.#listener.onReport(report);
      else if (state === "idle") this.#giveUp();
    } catch {
      this.#giveUp();
    }
  }

  #giveUp(): void {
    this.stop();
    this.#listener.onHang();
  }
}

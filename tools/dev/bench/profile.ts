/** Where the emulated time of a figure goes, by JavaScript function. */
import type { EmulatedBoard } from "../../../sim/emulator/emulated-board.js";
import type { Breadboard } from "../../../sim/parts/breadboard.js";
import type { Figures } from "./figures.js";
import { XsStack } from "./xs-stack.js";

const OUTSIDE = "(waiting, and the SDK's loop)";
/** A function that takes less of the time than this is left out. */
const LEAST_SHARE = 0.007;
const LEAST_SAMPLE_NANOS = 10_000;

interface Recording {
  /** The time up to each of these moments went to the stack of the same index. */
  readonly endsMs: number[];
  readonly stacks: string[];
}

interface Span {
  readonly recording: Recording;
  readonly endMs: number;
}

class Calls {
  ms = 0;
  readonly callees = new Map<string, Calls>();

  add([name, ...inner]: readonly string[], ms: number): void {
    this.ms += ms;
    if (name === undefined) return;
    const callee = this.callees.get(name) ?? new Calls();
    this.callees.set(name, callee);
    callee.add(inner, ms);
  }

  lines(leastMs: number, indent = ""): string[] {
    return [...this.callees]
      .filter(([, { ms }]) => ms >= leastMs)
      .sort(([, one], [, other]) => other.ms - one.ms)
      .flatMap(([name, calls]) => [
        `${calls.ms.toFixed(1).padStart(8)}  ${indent}${name}`,
        ...calls.lines(leastMs, `${indent}  `),
      ]);
  }
}

/** It is off unless `--profile` is given. */
class Profiler {
  isOn = false;
  readonly #recordings = new WeakMap<Breadboard, Recording>();
  /** By their durations, which is all that a figure keeps of them. */
  readonly #spans = new Map<number, Span>();

  attach(board: EmulatedBoard, image: string): void {
    if (!this.isOn) return;
    const recording: Recording = { endsMs: [], stacks: [] };
    const stack = new XsStack(board, image);
    const known = new Map<string, string>();
    let lastNanos = 0;
    this.#recordings.set(board.parts, recording);
    board.onSample = (chip): void => {
      const { nanos } = chip.clock;
      if (nanos - lastNanos < LEAST_SAMPLE_NANOS) return;
      const running = stack.read(chip);
      if (!running) return;
      lastNanos = nanos;
      const names = running.join("\n") || OUTSIDE;
      if (!known.has(names)) known.set(names, names);
      if (recording.stacks.at(-1) !== names) recording.stacks.push(known.get(names) as string);
      recording.endsMs[recording.stacks.length - 1] = nanos / 1e6;
    };
  }

  /** Gives the time between two moments on a breadboard's clock, and notes when it was. */
  span(parts: Breadboard, startMs: number, endMs: number): number {
    const recording = this.#recordings.get(parts);
    if (recording) this.#spans.set(endMs - startMs, { recording, endMs });
    return endMs - startMs;
  }

  /** A call tree for the worst sample of each figure that is a time. */
  report(figures: Figures): string {
    const trees = Object.entries(figures).flatMap(([key, figure]) => {
      const worstMs = Math.max(...[figure].flat());
      const span = this.#spans.get(worstMs);
      this.#spans.delete(worstMs);
      if (!span) return [];
      const { endsMs, stacks } = span.recording;
      const calls = new Calls();
      endsMs.forEach((endMs, at) => {
        const ms =
          Math.min(endMs, span.endMs) - Math.max(endsMs[at - 1] ?? 0, span.endMs - worstMs);
        if (ms > 0) calls.add(stacks[at].split("\n"), ms);
      });
      return [
        `${worstMs.toFixed(1).padStart(8)}  ${key}`,
        ...calls.lines(LEAST_SHARE * worstMs, "  "),
      ];
    });
    this.#spans.clear();
    return trees.join("\n");
  }
}

export const PROFILER: Profiler = new Profiler();

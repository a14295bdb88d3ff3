import { REACTION_MS } from "../../../mcu-app/lib/person.js";
import { ArcadePlayer } from "../../../sim/arcade/player.js";
import type { View } from "../../../sim/arcade/view.js";

const BUTTON = 4;
const DECIDE_MS = 100;
const SPEED_OVER_MS = 200;
const LEAD_MS = 300;
/** A feel for the net, on a gauge of length 1: how it speeds up, and how the water slows it. */
const PULL = 0.7e-6;
const DRAG = 1.25e-3;

interface Sight {
  readonly atMs: number;
  readonly fish: number;
  readonly net: number;
  readonly pulls: boolean;
}

/** Midway between the first and the last dot in a line of the gauge. */
function middleOf(view: View, y: number, width: number): number {
  const dots = Array.from({ length: width }, (_, x) => view.isDot(5 + x, y));
  return (dots.indexOf(true) + dots.lastIndexOf(true)) / 2 / width;
}

/** Works out where the net will be when a finger can next act, and steers it at the fish. */
export default class Angler extends ArcadePlayer {
  #seen: Sight[] = [];
  #decidedAtMs = 0;

  override see(view: View): void {
    const [top, width] = view.rows > 2 ? [8, 95] : [0, 70];
    const now = {
      atMs: view.atMs,
      fish: middleOf(view, top + 5, width),
      net: middleOf(view, top + 12, width),
      pulls: this.isHolding(BUTTON),
    };
    this.#seen = [...this.#seen.filter(({ atMs }) => atMs > now.atMs - 2 * REACTION_MS), now];
    if (now.atMs - this.#decidedAtMs < DECIDE_MS) return;
    this.#decidedAtMs = now.atMs;

    const past = this.#seenAt(now.atMs - SPEED_OVER_MS);
    const speedOf = (what: "fish" | "net"): number =>
      (now[what] - past[what]) / Math.max(1, now.atMs - past.atMs);
    let [net, speed] = [now.net, speedOf("net")];
    // A speed over a stretch of time is that of its middle, so the feel takes over from there.
    for (let ms = -SPEED_OVER_MS / 2; ms < REACTION_MS; ms += 10) {
      const { pulls } = this.#seenAt(now.atMs + ms - REACTION_MS);
      speed += 10 * ((pulls ? -PULL : PULL) - DRAG * speed);
      if (ms >= 0) net += 10 * speed;
    }
    const aim = now.fish + speedOf("fish") * (REACTION_MS + LEAD_MS);
    if (net + speed * LEAD_MS > aim) this.press(BUTTON);
    else this.release(BUTTON);
  }

  #seenAt(wantedMs: number): Sight {
    return this.#seen.find(({ atMs }) => atMs >= wantedMs) ?? this.#seen[this.#seen.length - 1];
  }
}

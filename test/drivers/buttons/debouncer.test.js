import assert from "node:assert/strict";
import { Debouncer } from "../../../mcu-app/drivers/buttons/debouncer.js";

/**
 * A timeline has a character for each millisecond: "#" while the contact is closed. Gives the times
 * of each change's first edge and confirmation. Without `isSmooth`, it scans only when asked to.
 */
function settle(timeline, isSmooth) {
  const debouncer = new Debouncer();
  const changes = [];
  let scannedAt = 0;
  [...timeline].forEach((mark, now) => {
    const hasEdge = mark !== (timeline[now - 1] ?? "_");
    const isDue = debouncer.isChanging && now - scannedAt >= debouncer.dueInMs;
    if (!(isSmooth || hasEdge || isDue)) return;
    debouncer.wait(now - scannedAt, true);
    scannedAt = now;
    if (hasEdge) debouncer.move(mark === "#");
    if (!debouncer.isConfirmed) return;
    changes.push(`${debouncer.isDown ? "up" : "down"} ${now - debouncer.ageMs}-${now}`);
    debouncer.accept();
  });
  return changes;
}

const closed = (ms) => "#".repeat(ms);
const open = (ms) => "_".repeat(ms);

const TIMELINES = [
  [
    "a clean press counts after 6 ms, and its release after 8",
    closed(40) + open(20),
    ["down 0-6", "up 40-48"],
  ],
  ["a spike of five ticks is nothing", `_${closed(5)}${open(30)}`, []],
  ["spikes do not add up", `${closed(4)}_`.repeat(20) + open(30), []],
  ["a gap of five ticks in a press is nothing", closed(40) + open(5) + closed(40), ["down 0-6"]],
  ["bounce delays a press, but not its first edge", `#_#_#_${closed(30)}`, ["down 0-12"]],
  ["an earlier spike is not a press's first edge", `##${open(10)}${closed(30)}`, ["down 12-18"]],
  [
    "a long gap within 20 ms of a press is still bounce",
    closed(7) + open(13) + closed(30),
    ["down 0-6"],
  ],
  [
    "a late touch within 20 ms of a release is still bounce",
    closed(40) + open(12) + closed(8) + open(30),
    ["down 0-6", "up 40-48"],
  ],
  [
    "quick taps are all seen",
    (closed(30) + open(30)).repeat(2),
    ["down 0-6", "up 30-38", "down 60-66", "up 90-98"],
  ],
  ["a long hold is one press", closed(5000), ["down 0-6"]],
];

describe("debouncing", () => {
  for (const [title, timeline, changes] of TIMELINES) {
    it(title, () => {
      assert.deepEqual(settle(timeline, true), changes);
      assert.deepEqual(settle(timeline, false), changes);
    });
  }

  it("does not take two spikes for a press when no scan falls between them", () => {
    const debouncer = new Debouncer();
    debouncer.move(true);
    debouncer.wait(10, false);
    debouncer.move(true);
    assert.equal(debouncer.isConfirmed, false);
  });
});

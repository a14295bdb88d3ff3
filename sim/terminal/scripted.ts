/** Plays a key script on virtual time, and prints the board. */
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Board } from "../board.js";
import { KeyScript } from "../script/keys.js";
import { Player } from "../script/player.js";
import { takeSnapshot } from "../snapshot.js";
import { drawBoard, wantsColour } from "./drawing.js";

/** Output is written in pieces of this size: a write for each key would take longer than the key. */
const CHUNK_LENGTH = 16_384;
/** A handler of Ctrl-C runs only when the script makes way for it. */
const LONGEST_RUN_MS = 100;

export async function readScript(
  texts: AsyncIterable<string>,
  codeLength?: number,
): Promise<KeyScript> {
  const script = new KeyScript(codeLength);
  for await (const text of texts) {
    script.add(text);
    if (script.hasEnded) break;
  }
  script.end();
  return script;
}

/** Once the program has crashed, a key that cannot be played is not the script's fault. */
export async function playScript(
  board: Board,
  script: KeyScript,
  asJson: boolean,
  hasCrashed: () => boolean = () => false,
): Promise<void> {
  const { stdout } = process;
  const player = new Player(board);
  let pending = "";
  let madeWayAtMs = performance.now();
  player.switchOn();
  try {
    for (const key of script) {
      try {
        player.play(key);
      } catch (error) {
        if (!hasCrashed()) throw error;
      }
      if (asJson) pending += `${JSON.stringify({ key, ...takeSnapshot(board.parts) })}\n`;
      if (performance.now() - madeWayAtMs > LONGEST_RUN_MS) {
        await setImmediate();
        madeWayAtMs = performance.now();
      }
      if (pending.length < CHUNK_LENGTH) continue;
      // Waiting for a slow reader keeps the memory flat.
      if (!stdout.write(pending)) await once(stdout, "drain");
      pending = "";
    }
    if (!asJson) pending = `${drawBoard(board.parts, wantsColour(stdout)).join("\n")}\n`;
  } finally {
    stdout.write(pending);
  }
}

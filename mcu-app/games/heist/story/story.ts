import type { Shell } from "../../../console/index.js";
import type { Heist } from "../rules/heist.js";
import type { Saved } from "../saved.js";

/** What the screens of a heist that is under way share. */
export interface Story {
  readonly shell: Shell<Saved>;
  /** The last checkpoint. */
  readonly heist: Heist;
  save(heist: Heist): void;
  /** Saves, and shows whatever comes next from there. */
  goOn(heist: Heist): void;
}

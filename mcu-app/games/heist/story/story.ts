import type { Shell } from "../../../console/index.js";
import type { Heist } from "../rules/heist.js";
import type { Saved } from "../saved.js";

/** What the screens of a heist that is under way share. */
export interface Story {
  readonly shell: Shell<Saved>;
  /** The last checkpoint. */
  readonly heist: Heist;
  save(heist: Heist): void;
  /** Shows whatever comes next from the checkpoint. */
  resume(): void;
  /** Saves, and resumes. */
  goOn(heist: Heist): void;
}

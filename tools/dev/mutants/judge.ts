import { TypeChecker } from "../../compiler/type-checker.js";
import { DEFAULT_COURSE } from "../../course/course.js";
import { readMarkerParts } from "../../course/marker-parts.js";
import { Marker } from "../../course/marking/marker.js";

/** One with a type error would lose a point whatever it does, and so proves nothing. */
export type Fate = "ill-typed" | "caught" | "survived";

class Caught extends Error {}

export class Judge {
  readonly #parts = readMarkerParts();
  readonly #marker = new Marker(this.#parts);
  readonly #checker = new TypeChecker(this.#parts.declarations);

  /** It stops at the first point that is lost. */
  async judge(files: ReadonlyMap<string, string>): Promise<Fate> {
    this.#checker.update(new Map([...files].filter(([path]) => path.endsWith(".ts"))));
    if (this.#checker.findErrors().length > 0) return "ill-typed";
    try {
      const { percent } = await this.#marker.mark(files, DEFAULT_COURSE, ({ hasFailed }) => {
        if (hasFailed) throw new Caught();
      });
      return percent === 100 ? "survived" : "caught";
    } catch (error) {
      if (error instanceof Caught) return "caught";
      throw error;
    }
  }
}

/** A process that searches one branch of an opening at a time, for main.ts. */
import { GameSpace } from "./game-space.js";
import { GAMES } from "./games.js";
import { formatPlan } from "./table-text.js";
import { TreeSearch } from "./tree-search.js";

export interface Branch {
  readonly opening: string;
  readonly key: number;
  readonly effort: number;
}

export interface BranchResult {
  /** -1 if no plan within the depth limit was found. */
  readonly total: number;
  readonly line: string;
}

const game = GAMES[process.argv[2]];
const { rules } = game;
const space = new GameSpace(game);

process.on("message", ({ opening, key, effort }: Branch) => {
  const secrets = space.split(space.everySecret, space.codes.indexOf(opening))[key];
  const plan = new TreeSearch(space, effort).plan(
    secrets,
    rules.tries - 1,
    Number.MAX_SAFE_INTEGER,
  );
  const result: BranchResult = { total: plan?.total ?? -1, line: formatPlan(space, secrets, plan) };
  process.send?.(result);
});

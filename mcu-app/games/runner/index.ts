/** Chase a squirrel through a wood in three lanes: jump logs, slide under branches, dodge trees. */
import { type ArcadeGame, arcadeGame, type Play } from "../../console/index.js";
import { POSES, SMALL_POSES, SMALL_THINGS, SQUIRRELS, THINGS } from "./art.js";
import { RUNNING } from "./rules/chase.js";
import { proveTrack } from "./rules/prover.js";
import { ACORN, BRANCH, generateTrack, LOG, TREE, type Track } from "./rules/track.js";
import { Run } from "./run.js";
import { TEXTS } from "./texts.js";

export const RUNNER: ArcadeGame<Track> = arcadeGame({
  number: 6,
  name: "runner",
  title: TEXTS.title,
  help: TEXTS.help,
  buttons: TEXTS.buttons,
  legend: [
    [THINGS[LOG], TEXTS.log, SMALL_THINGS[LOG]],
    [THINGS[BRANCH], TEXTS.branch, SMALL_THINGS[BRANCH]],
    [THINGS[TREE], TEXTS.tree, SMALL_THINGS[TREE]],
    [THINGS[ACORN], TEXTS.acorn, SMALL_THINGS[ACORN]],
    [POSES[RUNNING], TEXTS.you, SMALL_POSES[RUNNING]],
    [SQUIRRELS[0], TEXTS.squirrel],
  ],
  generate: generateTrack,
  prove: proveTrack,
  play: (track: Track): Play => new Run(track),
});

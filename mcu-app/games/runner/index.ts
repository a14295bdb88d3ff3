/** Chase a squirrel through a wood in three lanes: jump logs, slide under branches, dodge trees. */
import { type ArcadeGame, arcadeGame, type Play } from "../../console/index.js";
import { POSES, SQUIRRELS, THINGS } from "./art.js";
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
    [THINGS[LOG], TEXTS.log],
    [THINGS[BRANCH], TEXTS.branch],
    [THINGS[TREE], TEXTS.tree],
    [THINGS[ACORN], TEXTS.acorn],
    [POSES[RUNNING], TEXTS.you],
    [SQUIRRELS[0], TEXTS.squirrel],
  ],
  generate: generateTrack,
  prove: proveTrack,
  play: (track: Track): Play => new Run(track),
});

/** Fishing: keep a heavy net under a wandering fish. */

import { type ArcadeGame, arcadeGame, type Play } from "../../console/index.js";
import { GAUGE_CELLS } from "../common/gauge.js";
import { FISH, NET } from "./art.js";
import { drawLevel, proveLevel } from "./levels.js";
import { Fishing } from "./play.js";
import type { Level } from "./pond.js";
import { TEXTS } from "./texts.js";

export const FISHING: ArcadeGame<Level> = arcadeGame({
  number: 4,
  name: "fishing",
  title: TEXTS.title,
  help: TEXTS.help,
  buttons: TEXTS.buttons,
  legend: [
    [NET, TEXTS.net],
    [FISH, TEXTS.fish],
    [GAUGE_CELLS[4], TEXTS.meter],
  ],
  generate: drawLevel,
  prove: proveLevel,
  play: (level: Level): Play => new Fishing(level),
});

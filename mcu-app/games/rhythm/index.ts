/** Rhythm: hit each star as it lands, in time with a tune. */
import { type ArcadeGame, arcadeGame, type Play } from "../../console/index.js";
import { HEART } from "../common/hero.js";
import { type Chart, drawChart } from "./chart.js";
import { Performance } from "./performance.js";
import { proveChart } from "./prover.js";
import { LANDINGS } from "./sprites.js";
import { TEXTS } from "./texts.js";

export const RHYTHM: ArcadeGame<Chart> = arcadeGame({
  number: 5,
  name: "rhythm",
  title: TEXTS.title,
  help: TEXTS.help,
  buttons: TEXTS.buttons,
  legend: [
    [LANDINGS[0], TEXTS.landed],
    [HEART, TEXTS.hearts],
  ],
  generate: drawChart,
  prove: proveChart,
  play: (chart: Chart): Play => new Performance(chart),
});

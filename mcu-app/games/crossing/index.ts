/** Climb to a hut across lanes of animals, avalanches and gusts, before night falls. */
import { type ArcadeGame, arcadeGame, type Play } from "../../console/index.js";
import { BEASTS, COIN_SIGN, GUST_SIGN, HIKER, HUT, SNOW } from "./art.js";
import { Hike } from "./hike.js";
import { proveSlope } from "./rules/prover.js";
import { generateSlope, type Slope } from "./rules/slope.js";
import { TEXTS } from "./texts.js";

export const CROSSING: ArcadeGame<Slope> = arcadeGame({
  number: 7,
  name: "crossing",
  title: TEXTS.title,
  help: TEXTS.help,
  buttons: TEXTS.buttons,
  legend: [
    [HIKER, TEXTS.you],
    [HUT, TEXTS.hut],
    [BEASTS[0], TEXTS.animal],
    [SNOW, TEXTS.avalanche],
    [GUST_SIGN, TEXTS.gust],
    [COIN_SIGN, TEXTS.coin],
  ],
  generate: generateSlope,
  prove: proveSlope,
  play: (slope: Slope): Play => new Hike(slope),
});

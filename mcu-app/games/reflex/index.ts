/** Reflex: a queue of quick-time events, with three lives. */
import { type ArcadeGame, arcadeGame, type Play, type Random } from "../../console/index.js";
import { HEART } from "../common/hero.js";
import { drawEvents, type QuickEvent } from "../common/quick-time/events.js";
import { KIND_LEGEND, QuickTime } from "../common/quick-time/play.js";
import { proveEvents } from "../common/quick-time/proof.js";

const LIVES = 3;

type Level = readonly QuickEvent[];

/** The Slovak and Czech are model-written. */
export const REFLEX: ArcadeGame<Level> = arcadeGame<Level>({
  number: 3,
  name: "reflex",
  title: "Reflex",
  help: [
    "An LED names the button under it. Tap it, mash it or hold it, as the display says, before the bar runs out. A wrong or late button costs a life. Speed earns points.",
    "LED ukáže tlačidlo pod sebou. Stlač ho, búchaj doň alebo ho drž, ako káže displej, kým sa pásik neminie. Chyba či meškanie stojí život. Za rýchlosť sú body.",
    "LED ukáže tlačítko pod sebou. Stiskni ho, buš do něj nebo ho drž, jak velí displej, než dojde proužek. Chyba či zpoždění stojí život. Za rychlost jsou body.",
  ],
  buttons: ["1-4: the lit one", "1-4: čo svieti", "1-4: co svítí"],
  legend: [...KIND_LEGEND, [HEART, ["a life", "život", "život"]]],
  generate: (random: Random, difficulty: number): Level =>
    drawEvents(random, difficulty, 7 + difficulty),
  prove: proveEvents,
  play: (level: Level): Play => new QuickTime(level, LIVES),
});

import { defineTexts, freeze, type Text } from "../../console/index.js";

/** The Slovak and Czech are model-written. */
export const TEXTS = defineTexts({
  title: ["Rhythm", "Rytmus", "Rytmus"],
  help: [
    "Stars fall in time with a tune. As one lands, press the button whose number is beside it. The LEDs flash the beat in blue. A wrong, early or late press costs a heart. 12 hits in a row win one back, and raise the points.",
    "Hviezdy padajú v rytme piesne. Keď hviezda dopadne, stlač tlačidlo s číslom vedľa nej. LED blikajú namodro do taktu. Zlé, skoré či neskoré stlačenie stojí srdce. 12 zásahov za sebou ti jedno vráti a zvýši body.",
    "Hvězdy padají v rytmu písně. Když hvězda dopadne, stiskni tlačítko s číslem vedle ní. LED blikají modře do taktu. Špatný, brzký či pozdní stisk stojí srdce. 12 zásahů za sebou ti jedno vrátí a zvýší body.",
  ],
  buttons: [
    "1-4: hit a star\njust as it lands",
    "Stlač 1-4, keď\nhviezda dopadne",
    "Stiskni 1-4, až\nhvězda dopadne",
  ],
  landed: ["landed: press!", "dopadla: stlač", "dopadla: teď!"],
  hearts: ["misses left", "životy", "životy"],
  perfectCount: ["%1/%2 perfect", "%1/%2 presne", "%1/%2 přesně"],
  tooEarly: ["Too early", "Príliš skoro", "Příliš brzy"],
  tooLate: ["Too late", "Príliš neskoro", "Příliš pozdě"],
  wrongButtons: ["Wrong buttons", "Zlé tlačidlá", "Špatná tlačítka"],
});

export const CROSS = "x";

const MISS: Text = freeze(["Miss", "Mimo", "Mimo"] as const);
const GOOD: Text = freeze(["Good", "Fajn", "Fajn"] as const);

/** By mark, in four columns and in seven. They have no accents, since the stars need the glyphs. */
export const SHORT_MARKS: readonly Text[] = freeze<Text[]>([
  ["Wow!", "Top!", "Top!"],
  GOOD,
  MISS,
  MISS,
  MISS,
]);
export const LONG_MARKS: readonly Text[] = freeze<Text[]>([
  ["Perfect", "Presne!", "Trefa!"],
  GOOD,
  ["Early", "Skoro", "Brzy"],
  ["Late", "Neskoro", "Pomalu"],
  ["Wrong", "Mimo", "Vedle"],
]);

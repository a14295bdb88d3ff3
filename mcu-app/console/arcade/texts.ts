import { defineTexts } from "../text.js";

/** The Slovak and Czech are model-written. */
export const ARCADE_TEXTS = defineTexts({
  enterPlaysLevel: ["ENTER: level %1", "ENTER: úroveň %1", "ENTER: úroveň %1"],
  enterStarts: ["ENTER: start", "ENTER: štart", "ENTER: start"],
  enterTriesAgain: ["ENTER: try again", "ENTER: znova", "ENTER: znovu"],
  won: ["Won! +%1 {pt|pts}", "Výhra! +%1 b.", "Výhra! +%1 b."],
  lost: ["Lost. +%1 {pt|pts}", "Prehra. +%1 b.", "Prohra. +%1 b."],
  total: ["Total: %1", "Spolu: %1", "Celkem: %1"],
});

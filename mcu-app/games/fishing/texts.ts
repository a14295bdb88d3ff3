/** The Slovak and Czech are model-written. */
import { defineTexts, freeze, type Text } from "../../console/index.js";

export const TEXTS = defineTexts({
  title: ["Fishing", "Rybačka", "Rybaření"],
  help: [
    "Your net sinks to the right. Hold 4 to pull it left. It is heavy, so let go early. Keep it under the fish until the catch is full. The LEDs are blue while the catch grows, and red while it shrinks.",
    "Sieť klesá doprava. Drž 4 a ťahaj ju doľava. Je ťažká, tak pusti včas. Drž ju pod rybou, kým nie je úlovok celý. LED sú modré, keď úlovok rastie, a červené, keď ubúda.",
    "Síť klesá doprava. Drž 4 a táhni ji doleva. Je těžká, tak pusť včas. Drž ji pod rybou, než je úlovek celý. LED jsou modré, když úlovek roste, a červené, když ubývá.",
  ],
  buttons: ["Hold 4: pull net", "Drž 4: ťahaj", "Drž 4: táhni síť"],
  net: ["your net", "tvoja sieť", "tvoje síť"],
  fish: ["stay under it", "buď pod ňou", "buď pod ní"],
  meter: ["fill it to win", "naplň a vyhráš", "naplň, vyhraj"],
  gotAway: ["It got away!", "Ušla ti!", "Uplavala!"],
});

/** By difficulty, from 1. */
export const CATCHES: readonly Text[] = freeze([
  ["A minnow!", "Čerebľa!", "Střevle!"],
  ["A roach!", "Plotica!", "Plotice!"],
  ["A perch!", "Ostriež!", "Okoun!"],
  ["A bream!", "Pleskáč!", "Cejn!"],
  ["A trout!", "Pstruh!", "Pstruh!"],
  ["A carp!", "Kapor!", "Kapr!"],
  ["A zander!", "Zubáč!", "Candát!"],
  ["A pike!", "Šťuka!", "Štika!"],
  ["A catfish!", "Sumec!", "Sumec!"],
  ["A sturgeon!", "Jeseter!", "Jeseter!"],
] as const);

/** What can be wrong with a link. The Slovak and Czech are model-written. */
import { defineTexts, type Text } from "../../../mcu-app/console/text.js";
import type { CodeFault } from "../../../mcu-app/games/mastermind/rules/rules.js";

export const TEXTS = defineTexts({
  badChoice: [
    "The address is wrong: %1 must be one of %2.",
    "Adresa je chybná: %1 musí byť jedno z %2.",
    "Adresa je chybná: %1 musí být jedno z %2.",
  ],
  secretOfAnotherGame: [
    "The address is wrong: only Mastermind takes a secret.",
    "Adresa je chybná: tajný kód má len Mastermind.",
    "Adresa je chybná: tajný kód má jen Mastermind.",
  ],
});

export const SECRET_FAULTS: Readonly<Record<CodeFault, Text>> = {
  format: [
    "The link's secret is not a code of the length that your rules ask for.",
    "Tajný kód z odkazu nemá toľko číslic, koľko žiadajú tvoje pravidlá.",
    "Tajný kód z odkazu nemá tolik číslic, kolik žádají tvá pravidla.",
  ],
  range: [
    "The link's secret has a digit that your rules leave out. The menu has the rules.",
    "Tajný kód z odkazu má číslicu, ktorú tvoje pravidlá nepovoľujú. Pravidlá sú v menu.",
    "Tajný kód z odkazu má číslici, kterou tvá pravidla nepovolují. Pravidla jsou v menu.",
  ],
  repeat: [
    "The link's secret repeats a digit, and your rules allow no repeats. The menu has the rules.",
    "V tajnom kóde z odkazu sa opakuje číslica, čo tvoje pravidlá nepovoľujú. Pravidlá sú v menu.",
    "V tajném kódu z odkazu se opakuje číslice, což tvá pravidla nepovolují. Pravidla jsou v menu.",
  ],
};

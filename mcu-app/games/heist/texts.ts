import { defineTexts, freeze, type Text } from "../../console/index.js";

/** The Slovak and Czech are model-written. What is shown in a hall has no accent: no glyph is free. */
export const WORDS = defineTexts({
  title: ["The Heist", "Lúpež", "Loupež"],
  help: [
    "Steal Gran's recipe back. 2 and 3 walk, and 4 uses a thing. Hide in barrels from the guards' light. If one sees you, press each lit button to escape. Red LEDs: a guard is near. Blue: you are hidden. Each room won gives a clue to the safe, and $100. In a story scene ENTER goes on and 1 skips. Get away with all the money you can.",
    "Ukradni späť babkin recept. 2 a 3 je chôdza, 4 použije vec. Pred svetlom stráží sa skry v sude. Ak ťa uvidia, stláčaj, čo svieti, a ujdeš. Červené LED: stráž je blízko. Modré: si v úkryte. Výhra v izbe dá stopu k trezoru a $100. V príbehu ide ENTER ďalej a 1 preskočí. Odnes čo najviac peňazí.",
    "Ukradni zpět babiččin recept. 2 a 3 je chůze, 4 použije věc. Před světlem stráží se skryj v sudu. Když tě uvidí, mačkej, co svítí, a utečeš. Červené LED: stráž je blízko. Modré: jsi v úkrytu. Výhra v pokoji dá stopu k trezoru a $100. V příběhu jde ENTER dál a 1 přeskočí. Odnes co nejvíc peněz.",
  ],
  buttons: [
    "2:< 3:> 4:use\nIn talk, 1:skip",
    "2:< 3:> 4:použi\n1:preskoč reči",
    "2:< 3:> 4:použij\n1:přeskoč řeči",
  ],
  you: ["you", "ty", "ty"],
  guard: ["a guard", "stráž", "stráž"],
  beam: ["his light", "jej svetlo", "její světlo"],
  barrel: ["hide here", "úkryt", "úkryt"],
  enterStarts: ["ENTER: break in", "ENTER: do akcie", "ENTER: do akce"],
  talkKeys: ["ENTER:next  1:skip", "ENTER:>  1:vynechaj", "ENTER:>  1:vynech"],

  search: ["4:open", "4:otvor", "4:hledej"],
  pull: ["4:pull", "4:potiahni", "4:tahej"],
  goIn: ["4:go in", "4:vojdi", "4:vejdi"],
  walkKeys: "2:< 3:>",
  floor: ["Floor", "Poschodie", "Patro"],
  clues: ["Clues", "Stopy", "Stopy"],
  money: "$",
  plus: "+",
  puzzled: "?",
  alarmed: "!",
  pointer: "v",
  arrow: ">",
  wall: "|",
  blank: "                    ",

  progress: ["Hall %1/%2  $%3", "Sála %1/%2  $%3", "Sál %1/%2  $%3"],
  clueFound: ["Clue %1 and $%2!", "Stopa %1 a $%2!", "Stopa %1 a $%2!"],
  retry: ["2: retry for $%1", "2: znova za $%1", "2: znovu za $%1"],
  giveUp: ["ENTER: leave it", "ENTER: vzdať", "ENTER: vzdát"],
  reallyGiveUp: ["Lose the clue?", "Prísť o stopu?", "Přijít o stopu?"],

  chase: ["A guard saw you!", "Stráž ťa vidí!", "Stráž tě vidí!"],
  chaseButtons: [
    "To escape, press\neach lit button\nEscape costs $%1",
    "Ujdi: stláčaj,\nčo svieti (1-4)\nZa útek dáš $%1",
    "Uteč: mačkej,\nco svítí (1-4)\nZa útěk dáš $%1",
  ],
  slips: ["2 misses: $%1", "2 chyby: $%1", "2 chyby: $%1"],
  enterRuns: ["ENTER: run!", "ENTER: uteč!", "ENTER: uteč!"],

  safe: ["The safe", "Trezor", "Trezor"],
  safeButtons: [
    "Dial with 1-4,\nthen press ENTER\nHold 2, 3: clues\nHold 4: a digit\nHold 1: help",
    "Vytoč kód: 1-4,\npotom ENTER\nDrž 2, 3: stopy\nDrž 4: číslica\nDrž 1: rada",
    "Vytoč kód: 1-4,\npotom ENTER\nDrž 2, 3: stopy\nDrž 4: číslice\nDrž 1: rada",
  ],
  fits: ["clue fits code", "stopa sedí", "stopa sedí"],
  fitsNot: ["it does not", "stopa nesedí", "stopa nesedí"],
  buyDigit: ["A digit for $%1?", "Za $%1 číslicu?", "Za $%1 číslici?"],
  code: ["%1 Code: %2", "%1 Kód: %2", "%1 Kód: %2"],

  bag: ["The bag", "Batoh", "Batoh"],
  scarf: ["A scarf", "Šál", "Šála"],
  loot: ["Loot: $%1", "Korisť: $%1", "Kořist: $%1"],
  enterRestarts: ["ENTER: new heist", "ENTER: znova", "ENTER: znovu"],
});

/** In the order of the items' bits. */
export const ITEM_NAMES: readonly Text[] = freeze<Text[]>([
  ["A key", "Kľúč", "Klíč"],
  ["A sausage", "Klobása", "Buřt"],
  ["A stethoscope", "Fonendoskop", "Stetoskop"],
]);

export const FLOOR_NAMES: readonly Text[] = freeze<Text[]>([
  ["Servants' wing", "Pri služobníctve", "U služebnictva"],
  ["The aquarium", "Akvárium", "Akvárium"],
  ["The ballroom", "Tanečná sála", "Taneční sál"],
  ["Winter garden", "Zimná záhrada", "Zimní zahrada"],
  ["The cold store", "Chladiareň", "Chladírna"],
  ["The nursery", "Detská izba", "Dětský pokoj"],
  ["The tower", "Veža", "Věž"],
]);

/** From the best down, each with the least loot that earns it. */
export const RANKS = freeze<{ readonly coins: number; readonly name: Text }[]>([
  { coins: 850, name: ["Gran's favourite", "Babkin miláčik", "Babiččin mazel"] },
  { coins: 600, name: ["Cat burglar", "Fantóm", "Fantom"] },
  { coins: 300, name: ["Light fingers", "Dlhé prsty", "Dlouhé prsty"] },
  { coins: 0, name: ["Parrot's pension", "Sponzor papagája", "Sponzor papouška"] },
]);

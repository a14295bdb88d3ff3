import { defineTexts } from "../../console/index.js";

/** The Slovak and Czech are model-written. */
export const TEXTS = defineTexts({
  title: ["Squirrel chase", "Za veveričkou", "Za veverkou"],
  help: [
    "Catch the squirrel! 2 and 3 change lanes. Jump over logs with 4, slide under branches with 1, and go round trees.\fThe LED over the button that you need turns green when it is time. Three falls, and the squirrel is gone.",
    "Chyť veveričku! 2 a 3 menia dráhu. Kmene preskoč (4), konáre podlez (1) a stromy obíď.\fLED nad správnym tlačidlom zozelenie, keď je čas. Tri pády a veverička je preč.",
    "Chyť veverku! 2 a 3 mění dráhu. Klády přeskoč (4), větve podlez (1) a stromy oběhni.\fLED nad správným tlačítkem zezelená, když je čas. Tři pády a veverka je pryč.",
  ],
  buttons: [
    "2:up 3:down\n1:slide 4:jump",
    "2:hore 3:dole\n1:podlez 4:skoč",
    "2:nahoru 3:dolů\n1:podlez 4:skoč",
  ],
  you: ["you", "ty", "ty"],
  log: ["log: jump", "kmeň: preskoč", "kláda: přeskoč"],
  branch: ["branch: slide", "konár: podlez", "větev: podlez"],
  tree: ["tree: go round", "strom: obíď", "strom: oběhni"],
  acorn: ["acorn: points", "žaluď: body", "žalud: body"],
  squirrel: ["catch it!", "chyť ju!", "chyť ji!"],

  metres: "m",
  caught: ["Caught it!", "Máš ju!", "Máš ji!"],
  hitLog: ["Tripped on a log", "Pád cez kmeň", "Pád přes kládu"],
  hitBranch: ["Hit a branch", "Náraz do konára", "Náraz do větve"],
  hitTree: ["Ran into a tree", "Náraz do stromu", "Náraz do stromu"],
});

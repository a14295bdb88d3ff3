import { defineTexts } from "../../console/index.js";

/** The Slovak and Czech are model-written. */
export const TEXTS = defineTexts({
  title: ["Siege", "Obliehanie", "Obléhání"],
  help: [
    "Bring down the tower on the right. Buy what beats the next wave:\nSoldier (1, $3) beats archers\nArcher (2, $4) beats tanks\nTank (3, $5) beats soldiers\fKills earn money. Save up for a rank (4): all your units hit harder, and the tower too. Wrong answers raise my rank.\fA lit LED means that you can pay, and a green one that this unit beats my newest. Send two of a kind in a row, and I send what beats them.",
    "Zbúraj vežu vpravo. Kúp to, čo porazí ďalšiu vlnu:\nPešiak (1, $3) bije strelcov\nStrelec (2, $4) bije tanky\nTank (3, $5) bije pešiakov\fZa výhru v boji sú peniaze. Ušetri na hodnosť (4): všetci tvoji udierajú silnejšie, aj do veže. Za tvoje chyby povýšim ja.\fLED svieti, keď máš dosť peňazí, a nazeleno pri tom, kto bije môjho posledného. Pošli dvoch rovnakých po sebe, a pošlem to, čo ich bije.",
    "Zboř věž vpravo. Kup to, co porazí další vlnu:\nPěšák (1, $3) bije střelce\nStřelec (2, $4) bije tanky\nTank (3, $5) bije pěšáky\fZa výhru v boji jsou peníze. Našetři na hodnost (4): všichni tví udeří silněji, i do věže. Za tvé chyby povýším já.\fLED svítí, když máš dost peněz, a zeleně u toho, kdo bije mého posledního. Pošli dva stejné po sobě, a pošlu to, co je bije.",
  ],
  buttons: [
    "Topple my tower!\n1-3:buy 4:rank",
    "Zbúraj mi vežu!\n1-3:kúp 4:povýš",
    "Zboř mi věž!\n1-3:kup 4:povyš",
  ],
  againstInfantry: ["foe: buy 3, $5", "naňho 3, za $5", "na něj 3 za $5"],
  againstShooters: ["foe: buy 1, $3", "naňho 1, za $3", "na něj 1 za $3"],
  againstTanks: ["foe: buy 2, $4", "naňho 2, za $4", "na něj 2 za $4"],
  tower: ["yours is left", "tvoja je vľavo", "tvá je vlevo"],

  // These share the display with eight sprites, and so have no accents.
  money: "$",
  goods: ["1  2  3  4up", "1  2  3  4:+", "1  2  3  4:+"],
  prices: "$3 $4 $5 $",
  beats: ["beats", "bije", "bije"],
  rank: "+",
  blow: "*",
  arrow: "-",

  won: ["The tower fell!", "Veža padla!", "Věž padla!"],
  lost: ["Your tower fell", "Tvoja veža padla", "Tvá věž padla"],
});

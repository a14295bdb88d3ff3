import { defineTexts, freeze, type Text } from "../../console/index.js";

/** The Slovak and Czech are model-written. */
export const TEXTS = defineTexts({
  title: ["Noughts&crosses", "Piškvorky", "Piškvorky"],
  welcome: ["Welcome to Noughts~and crosses", "Vitaj v hre Piškvorky", "Vítej ve hře Piškvorky"],
  goal: [
    "Get your marks in a line first.",
    "Spoj svoje značky do radu ako prvý.",
    "Spoj své značky do řady jako první.",
  ],
  help: [
    "O and X take turns. Enough marks in a line win: across, down or aslant.\nUp to 4 by 4, press the row's button, then the column's. ENTER takes the row back.\nOn a larger board, 1 goes left, 2 up, 3 down and 4 right. ENTER puts your mark there.\nThe LEDs are blue for O and red for X.",
    "O a X sa striedajú. Vyhrá, kto má dosť značiek v rade: vodorovne, zvisle či šikmo.\nDo 4 x 4 stlač číslo riadka, potom stĺpca. ENTER riadok zruší.\nNa väčšej ploche ide 1 vľavo, 2 hore, 3 dole a 4 vpravo. ENTER položí značku.\nLED svietia modro pre O a červeno pre X.",
    "O a X se střídají. Vyhraje, kdo má dost značek v řadě: vodorovně, svisle či šikmo.\nDo 4 x 4 stiskni číslo řádku, pak sloupce. ENTER řádek zruší.\nNa větší ploše jde 1 vlevo, 2 nahoru, 3 dolů a 4 vpravo. ENTER položí značku.\nLED svítí modře pro O a červeně pro X.",
  ],

  rowAndColumnKeys: [
    "Press a row 1-%1,\nthen column 1-%2",
    "Stlač riadok 1-%1\na stĺpec 1-%2",
    "Zadej řádek 1-%1\na sloupec 1-%2",
  ],
  cursorKeys: [
    "Go 1< 2^ 3v 4>\nENTER: put mark",
    "Choď 1< 2^ 3v 4>\nENTER: polož",
    "Jdi 1< 2^ 3v 4>\nENTER: polož",
  ],
  youAre: ["As %1, line up %2", "Si %1, spoj %2", "Jsi %1, spoj %2"],
  lineWins: ["Line up %1 to win", "Spoj %1 do radu", "Spoj %1 do řady"],
  enterStarts: ["ENTER: start", "ENTER: štart", "ENTER: start"],
  enterPlaysAgain: ["ENTER: new game", "ENTER: nová hra", "ENTER: nová hra"],
  drawBut: ["Draw: ", "Pat: ", "Pat: "],

  easy: ["easy", "ľahká", "lehká"],
  normal: ["normal", "stredná", "střední"],
  perfect: ["perfect", "dokonalá", "dokonalá"],
  opponent: ["Board: %1", "Doska: %1", "Deska: %1"],
  twoPlayers: ["Two players", "Dvaja hráči", "Dva hráči"],
  youStart: ["You start", "Začínaš ty", "Začínáš ty"],
  boardStarts: ["Board starts", "Začína doska", "Začíná deska"],
  onlyAgainstBoard: ["Only vs. board", "Len proti doske", "Jen proti desce"],
  width: ["Columns: %1", "Stĺpce: %1", "Sloupce: %1"],
  height: ["Rows: %1", "Riadky: %1", "Řádky: %1"],
  count: ["In a line: %1", "V rade: %1", "V řadě: %1"],
  longestLine: ["Only %1 fit in", "Zmestí sa len %1", "Vejde se jen %1"],
  fromNextGame: ["For new games", "Pre nové hry", "Pro nové hry"],
  beat: ["Beat: %1", "Výhra: %1", "Výhra: %1"],
  drew: ["Drew: %1", "Remíza:%1", "Remíza:%1"],
});

/** Beside the grid: up to ten columns. One that starts with a space or a colon follows a mark. */
export const PANEL_TEXTS = defineTexts({
  row: [": row?", ": riadok?", ": řádek?"],
  column: [": column?", ": stĺpec?", ": sloupec"],
  toMove: [" to move", " na ťahu", " na tahu"],
  thinks: [" thinks", " myslí", " myslí"],
  wins: [" wins!", " vyhráva!", " vyhrává!"],
  quicker: [" quicker", " bol skôr", " byl dřív"],
  youWin: ["You win!", "Vyhrávaš!", "Vyhráváš!"],
  boardWins: ["I win!", "Vyhrávam!", "Vyhrávám!"],
  draw: ["A draw", "Remíza", "Remíza"],
  /** Six columns, which is all the room beside the widest grid. */
  taken: ["Taken!", "Plné!", "Plno!"],
  offBoard: ["Off board!", "Mimo!", "Mimo!"],
  topRow: ["Top row: 1", "Horný je 1", "Horní je 1"],
  back: ["ENTER:back", "ENTER:späť", "ENTER:zpět"],
  put: ["ENTER:put", "ENTER:daj", "ENTER:dej"],
  move: "1<2^3v4>",
  lineUp: ["Line up ", "Spoj ", "Spoj "],
  again: ["ENTER: new", "ENTER:nová", "ENTER:nová"],
});

/** A cursor's help on a 16x2: pages of two rows, of six columns. The count goes before the last. */
export const SMALL_HELP: readonly (readonly [Text, Text])[] = freeze<[Text, Text][]>([
  ["1< 4>", "2^ 3v"],
  ["ENTER", ["puts", "položí", "položí"]],
  [
    [" in a", " v", " v"],
    ["line", "rade", "řadě"],
  ],
]);

import { defineTexts } from "./text.js";

/** The console's own texts. The Slovak and Czech are model-written. */
export const TEXTS = defineTexts({
  welcome: ["Welcome to %1", "Vitaj v hre %1", "Vítej ve hře %1"],
  savedGameWaits: [
    "Your saved game is waiting.",
    "Čaká na teba uložená hra.",
    "Čeká na tebe uložená hra.",
  ],
  welcomeTips: [
    "Press any button\fMenu: hold~1, press~ENTER\fMore games: hold both for 1~s",
    "Stlač tlačidlo\fMenu: drž~1, stlač~ENTER\fĎalšie hry: drž obe sekundu",
    "Stiskni tlačítko\fMenu: drž~1, stiskni~ENTER\fDalší hry: drž obě vteřinu",
  ],
  thinking: ["Thinking...", "Premýšľam...", "Přemýšlím..."],
  enterGoesOn: ["ENTER: go on", "ENTER: ďalej", "ENTER: dál"],

  menuKeys: [
    "2:up 3:down\nENTER:ok 1:back",
    "2:hore 3:dole\nENTER:ok 1:späť",
    "2:nahoru 3:dolů\nENTER:ok 1:zpět",
  ],
  /** With no accents, since three lines of help above them may need every glyph. */
  listKeys: ["3:more 1:back", "3:dole 1:koniec", "3:posun 1:konec"],
  lowerKey: ["Hold 4: less", "Podrž 4: menej", "Podrž 4: méně"],
  gamesKey: [
    "Hold 1 + ENTER:\nmore games",
    "Podrž 1 + ENTER:\nďalšie hry",
    "Podrž 1 + ENTER:\ndalší hry",
  ],
  confirmKeys: ["ENTER:yes 1:no", "ENTER:áno 1:nie", "ENTER:ano 1:ne"],
  answerNo: [">No (3 for Yes)", ">Nie (3: áno)", ">Ne (3: ano)"],
  answerYes: [">Yes (ENTER: ok)", ">Áno (ENTER: ok)", ">Ano (ENTER: ok)"],

  games: ["More games", "Ďalšie hry", "Další hry"],
  gameOf: ["Games: %1 of %2", "Hry: %1 z %2", "Hry: %1 z %2"],
  play: ["Play", "Hrať", "Hrát"],
  goOn: ["Go on", "Pokračovať", "Pokračovat"],
  newGame: ["New game", "Nová hra", "Nová hra"],
  endGame: ["End this game?", "Ukončiť hru?", "Ukončit hru?"],
  howToPlay: ["How to play", "Ako sa hrá", "Jak se hraje"],
  best: ["Best: %1", "Rekord: %1", "Rekord: %1"],
  newBest: ["A new best!", "Nový rekord!", "Nový rekord!"],

  settings: ["Settings", "Nastavenia", "Nastavení"],
  language: ["Language: EN", "Jazyk: SK", "Jazyk: CS"],
  lcdSize: ["Display: %1", "Displej: %1", "Displej: %1"],
  cathode: ["LEDs: cathode", "LED: katóda", "LED: katoda"],
  anode: ["LEDs: anode", "LED: anóda", "LED: anoda"],
  soundOn: ["Sound: on", "Zvuk: zapnutý", "Zvuk: zapnutý"],
  soundOff: ["Sound: off", "Zvuk: vypnutý", "Zvuk: vypnutý"],
  keepSetting: ["Keep it? %1", "Nechať? %1", "Nechat? %1"],
  oneLedLit: ["Only LED 1 lit?", "Svieti len prvá?", "Svítí jen první?"],
  reset: ["Reset", "Vymazať všetko", "Smazat vše"],
  confirmReset: ["Forget it all?", "Naozaj vymazať?", "Opravdu smazat?"],

  selfTest: ["Self-test", "Test zapojenia", "Test zapojení"],
  lcdAddress: ["LCD at 0x%1", "LCD na 0x%1", "LCD na 0x%1"],
  red: ["LED %1: red", "LED %1: červená", "LED %1: červená"],
  green: ["LED %1: green", "LED %1: zelená", "LED %1: zelená"],
  blue: ["LED %1: blue", "LED %1: modrá", "LED %1: modrá"],
  buzzer: ["Buzzer: a tone", "Bzučiak: tón", "Bzučák: tón"],
  anyKeyNext: ["Any button: next", "Tlačidlo: ďalej", "Tlačítko: dál"],
  pressEach: ["Test the buttons", "Skús tlačidlá", "Zkus tlačítka"],
  button: ["Button %1", "Tlačidlo %1", "Tlačítko %1"],
  toPress: ["Press: %1", "Stlač: %1", "Zbývá: %1"],
  allButtonsWork: ["OK! ENTER: exit", "OK! ENTER: von", "OK! ENTER: ven"],

  stuck: [
    "%1 is stuck:\nhold %2 instead",
    "Zaseknuté: %1\nNáhrada: podrž %2",
    "Zaseknuto: %1\nNáhrada: podrž %2",
  ],
  saveFailed: ["Cannot save!", "Nedá sa uložiť!", "Nelze uložit!"],
  saveLost: ["Lost the save of", "Stratené údaje:", "Ztracená data:"],
  newerSave: [
    "A newer version\nhas saved here.\nOverwrite it?",
    "Uložené novšou\nverziou.\nPrepísať?",
    "Uloženo novější\nverzí.\nPřepsat?",
  ],
  crashed: ["The game failed:", "Chyba v hre:", "Chyba ve hře:"],
  badButtonPin: ["Bad button pin:", "Zlý pin tlačidla", "Špatný pin tlač."],
  badBuzzerPin: ["Bad buzzer pin:", "Zlý pin bzučiaka", "Špatný pin bzuč."],
  badLedPin: ["Bad LED pin:", "Zlý pin LED:", "Špatný pin LED:"],
});

/** Those that games say too. */
export const PHRASES = defineTexts({
  enterGoesOn: TEXTS.enterGoesOn,
  endGame: TEXTS.endGame,
  best: TEXTS.best,
  newBest: TEXTS.newBest,
});

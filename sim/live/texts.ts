import { defineTexts } from "../../mcu-app/console/text.js";

/** What a host says beside the board. The Slovak and Czech are model-written. */
export const TEXTS = defineTexts({
  noCode: [
    "There is no code to dial on this screen.",
    "Na tejto obrazovke sa kód nezadáva.",
    "Na této obrazovce se kód nezadává.",
  ],
  noSuchDigit: [
    "This game has no digit %1.",
    "V tejto hre nie je číslica %1.",
    "V této hře není číslice %1.",
  ],
  startWithEquals: [
    "To type a whole code, start with =",
    "Celý kód začni znakom =",
    "Celý kód začni znakem =",
  ],
  isHeld: [
    "The button stays down until you press Space.",
    "Tlačidlo ostane stlačené, kým nestlačíš medzerník.",
    "Tlačítko zůstane stisknuté, dokud nestiskneš mezerník.",
  ],
  typing: ["%1_ (Esc cancels)", "%1_ (Esc zruší)", "%1_ (Esc zruší)"],
  unknownKey: ['unknown key "%1"', "neznámy kláves „%1“", "neznámá klávesa „%1“"],
  savedElsewhere: [
    "Another window has saved. This board has restarted, to go on from there.",
    "Hru uložilo iné okno. Táto doska sa reštartovala a pokračuje odtiaľ.",
    "Hru uložilo jiné okno. Tato deska se restartovala a pokračuje odtamtud.",
  ],
});

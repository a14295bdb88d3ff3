/** Mastermind's goal, help and keys, as they follow from its mode, its rules and its settings. */
import { defineTexts, fill, lines, type Text } from "../../mcu-app/console/text.js";
import { type Match, rulesOfMatch } from "../../mcu-app/games/mastermind/rules/match.js";
import { type Profile, rulesOf } from "../../mcu-app/games/mastermind/rules/profile.js";
import { DEFAULT_RULES, type Rules } from "../../mcu-app/games/mastermind/rules/rules.js";
import { needsBrackets } from "../../mcu-app/games/mastermind/screens/code-editor.js";
import { type Control, type Guide, type Shortcut, withMenus } from "../../sim/live/guide.js";

/** The Slovak and Czech are model-written. */
const TEXTS = defineTexts({
  classic: [
    "Break my code in %1 {try|tries}: %2.",
    "Uhádni môj kód na %1 {pokus|pokusy|pokusov}: %2.",
    "Uhodni můj kód na %1 {pokus|pokusy|pokusů}: %2.",
  ],
  puzzle: [
    "Name the one code that fits the clues: %2.",
    "Nájdi jediný kód, ktorý sedí: %2.",
    "Najdi jediný kód, který sedí: %2.",
  ],
  reverse: [
    "Think of a code, and score my guesses: %2.",
    "Mysli si kód a boduj moje tipy: %2.",
    "Mysli si kód a boduj mé tipy: %2.",
  ],
  duel: [
    "Hide a code, and break the other sooner: %2.",
    "Skry kód a uhádni súperov skôr: %2.",
    "Skryj kód a uhodni soupeřův dřív: %2.",
  ],
  exercise: ["Break my code: %1.", "Uhádni môj kód: %1.", "Uhodni můj kód: %1."],
  code: [
    "%1 digits from 0 to %2, %3",
    "%1 {číslica|číslice|číslic} od 0 do %2, %3",
    "%1 {číslice|číslice|číslic} od 0 do %2, %3",
  ],
  noRepeats: ["with no repeats", "bez opakovania", "bez opakování"],
  repeats: ["which may repeat", "aj s opakovaním", "i s opakováním"],

  score: [
    "1A2B means one digit in the right place (A, a red LED) and two right digits in a wrong place (B, blue LEDs). The LEDs give counts, not positions.",
    "1A2B znamená jednu číslicu na správnom mieste (A, červená LED) a dve správne číslice na nesprávnom mieste (B, modré LED). LED ukazujú počty, nie pozície.",
    "1A2B znamená jednu číslici na správném místě (A, červená LED) a dvě správné číslice na nesprávném místě (B, modré LED). LED ukazují počty, ne pozice.",
  ],
  blinking: [
    "A blinking LED counts as two.",
    "Blikajúca LED platí za dve.",
    "Blikající LED platí za dvě.",
  ],
  modes: [
    "The menu has the rules, duels, puzzles and a board that guesses your code.",
    "V menu sú pravidlá, súboje, hlavolamy a doska, ktorá háda tvoj kód.",
    "V menu jsou pravidla, souboje, hlavolamy a deska, která hádá tvůj kód.",
  ],

  raise: ["raise a digit", "zvýšiť číslicu", "zvýšit číslici"],
  raiseInBrackets: [
    "raise a digit in the brackets",
    "zvýšiť číslicu v zátvorkách",
    "zvýšit číslici v závorkách",
  ],
  moveBrackets: ["move the brackets", "posunúť zátvorky", "posunout závorky"],
  lower: ["lower a digit", "znížiť číslicu", "snížit číslici"],
  longPress: ["hold its button", "podrž jej tlačidlo", "podrž její tlačítko"],
  dial: ["dial a whole code", "zadať celý kód", "zadat celý kód"],
  submit: ["submit the guess", "odoslať tip", "odeslat tip"],
  raiseScore: ["raise A, or B", "zvýšiť A alebo B", "zvýšit A nebo B"],
  submitScore: ["confirm the score", "potvrdiť body", "potvrdit body"],
  undoScore: ["take the last score back", "vziať posledné body späť", "vzít poslední body zpět"],
  browse: [
    "see an older or a newer guess",
    "pozrieť starší, novší tip",
    "vidět starší, novější tip",
  ],
  browseChord: ["hold 1, press 2 or 3", "drž 1, stlač 2, 3", "drž 1, stiskni 2, 3"],
  askForHint: [
    "get a hint, or review a finished game",
    "dostať radu, po hre jej rozbor",
    "dostat radu, po hře její rozbor",
  ],
  hintChord: ["hold 1, press 4", "drž 1, stlač 4", "drž 1, stiskni 4"],

  older: ["Older", "Starší", "Starší"],
  newer: ["Newer", "Novší", "Novější"],
  hint: ["Hint", "Rada", "Rada"],
});

const BROWSE: Control = { to: TEXTS.browse, onBoard: TEXTS.browseChord, keys: ["←", "→"] };
const HINT: Control = { to: TEXTS.askForHint, onBoard: TEXTS.hintChord, keys: ["?"] };
const SCORING: readonly Control[] = [
  { to: TEXTS.raiseScore, onBoard: "1, 2", keys: ["1", "2"] },
  { to: TEXTS.submitScore, onBoard: "ENTER", keys: ["Enter"] },
  { to: TEXTS.undoScore, onBoard: "4", keys: ["4"] },
];
const BROWSING: readonly Shortcut[] = [
  { label: TEXTS.older, key: "<" },
  { label: TEXTS.newer, key: ">" },
];

function describeCode({ length, digits, repeat }: Rules): Text {
  return fill(TEXTS.code, length, digits - 1, repeat ? TEXTS.repeats : TEXTS.noRepeats);
}

function guessing({ length, digits }: Rules, hasQuickKeys: boolean): Control[] {
  const hasBrackets = needsBrackets(length);
  const buttons = ["1", "2", "3", "4"].slice(0, hasBrackets ? 3 : length);
  const example = Array.from({ length }, (_, place) => (place + 1) % digits).join("");
  const longPresses = ["u", "i", "o", "p"].slice(0, buttons.length);
  return [
    {
      to: hasBrackets ? TEXTS.raiseInBrackets : TEXTS.raise,
      onBoard: buttons.join(", "),
      keys: [`1–${buttons.length}`],
    },
    ...(hasBrackets ? [{ to: TEXTS.moveBrackets, onBoard: "4", keys: ["4"] }] : []),
    ...(hasQuickKeys ? [{ to: TEXTS.lower, onBoard: TEXTS.longPress, keys: longPresses }] : []),
    { to: TEXTS.dial, onBoard: "", keys: [`=${example}`] },
    { to: TEXTS.submit, onBoard: "ENTER", keys: ["Enter"] },
  ];
}

export function mastermindGuide(profile: Profile): Guide {
  const { match, settings } = profile;
  const mode: Match["mode"] = match?.mode ?? "classic";
  const rules = match ? rulesOfMatch(match) : rulesOf(profile);
  const entry = mode === "reverse" ? SCORING : guessing(rules, settings.quickKeys);
  const hasHints = mode === "classic";
  return withMenus({
    title: "Mastermind",
    goal: fill(TEXTS[mode], rules.tries, describeCode(rules)),
    help: lines(TEXTS.score, needsBrackets(rules.length) ? TEXTS.blinking : undefined, TEXTS.modes),
    controls: [...entry, BROWSE, ...(hasHints ? [HINT] : [])],
    shortcuts: [...BROWSING, ...(hasHints ? [{ label: TEXTS.hint, key: "?" }] : [])],
  });
}

/** A student's program has no menu and no hint, and its course chooses the number of tries. */
export function exerciseGuide(): Guide {
  return {
    title: "Mastermind",
    goal: fill(TEXTS.exercise, describeCode(DEFAULT_RULES)),
    help: TEXTS.score,
    controls: [...guessing(DEFAULT_RULES, false), BROWSE],
    shortcuts: BROWSING,
  };
}

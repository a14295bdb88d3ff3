/** The heist: a story that leads through the arcade's games to a Mastermind safe. */
import {
  buttonsCard,
  type Entry,
  fill,
  freeze,
  type Game,
  lines,
  linesScreen,
  PHRASES,
  type Screen,
  type Shell,
  type Text,
} from "../../console/index.js";
import { BARREL, BEAM, BURGLAR, GUARD } from "./art/sprites.js";
import { foundClues, type Heist, isAtSafe } from "./rules/heist.js";
import type { ClueMaker } from "./rules/safe.js";
import { NOTHING_SAVED, readSaved, type Saved, writeSaved } from "./saved.js";
import { formatClue } from "./screens/clue.js";
import { Director } from "./screens/director.js";
import { safeCard } from "./screens/safe.js";
import { ITEM_NAMES, WORDS } from "./texts.js";

const INTRODUCTION = freeze({
  title: WORDS.title,
  buttons: WORDS.buttons,
  legend: [
    [BURGLAR[0], WORDS.you],
    [GUARD[2], WORDS.guard],
    [BEAM, WORDS.beam],
    [BARREL, WORDS.barrel],
  ] as const,
});

/** The card with the halls' buttons comes first, except at the safe, which has its own. */
function open(shell: Shell<Saved>, makeClues: ClueMaker): Screen {
  const { heist } = shell.state;
  const director = new Director(shell, makeClues);
  if (heist && isAtSafe(heist) && heist.scenes.length === 0) return safeCard(director);
  const prompt = heist ? PHRASES.enterGoesOn : WORDS.enterStarts;
  return buttonsCard(INTRODUCTION, prompt, () => director.resume());
}

function describeBag(heist: Heist): Text {
  const items = ITEM_NAMES.filter((_, bit) => (heist.bag >> bit) & 1);
  return lines(`$${heist.coins}`, WORDS.scarf, ...items, ...foundClues(heist).map(formatClue));
}

/** It is handed Mastermind's way to make clues, since no game reaches into another. */
export function heistGame(clueMaker: ClueMaker): Game<Saved> {
  // XS keeps a closure in flash only if all that it holds is a constant.
  const makeClues = clueMaker;
  return freeze<Game<Saved>>({
    number: 9,
    name: "heist",
    title: WORDS.title,
    help: WORDS.help,
    fresh: NOTHING_SAVED,
    write: writeSaved,
    read: readSaved,
    isUnderWay: ({ heist }: Saved): boolean => heist !== undefined,
    best: ({ best }: Saved): Text => fill(PHRASES.best, best === undefined ? "-" : `$${best}`),
    open: (shell: Shell<Saved>): Screen => open(shell, makeClues),
    restart(shell: Shell<Saved>): Screen {
      shell.save({ best: shell.state.best });
      return open(shell, makeClues);
    },
    options(shell: Shell<Saved>): Entry[] {
      const { heist } = shell.state;
      if (!heist) return [];
      return [
        {
          label: WORDS.bag,
          choose: (): void => shell.push(linesScreen(shell, describeBag(heist))),
        },
      ];
    },
  });
}

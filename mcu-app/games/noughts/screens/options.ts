/** The entries on the game's page. No choice of them makes a board that cannot be won. */
import { type Entry, fill, lines, nextOf, type Shell, type Text } from "../../../console/index.js";
import type { Setup } from "../rules/match.js";
import { LONGEST, longestLine, SHORTEST, type Size } from "../rules/size.js";
import { OPPONENTS, type State } from "../saved.js";
import { TEXTS } from "../texts.js";

export function options(shell: Shell<State>): Entry[] {
  const setup = (): Setup => shell.state.setup;
  const when = shell.state.game && TEXTS.fromNextGame;

  function change(part: Partial<Setup>): void {
    const changed = { ...setup(), ...part };
    const count = Math.min(changed.count, longestLine(changed));
    shell.save({ ...shell.state, setup: { ...changed, count } });
    if (!shell.state.game) shell.reopen();
  }

  function numberEntry(name: keyof Size, highest: () => number, note: Text | undefined): Entry {
    function step(by: number): void {
      const choices = Array.from({ length: highest() - SHORTEST + 1 }, (_, at) => SHORTEST + at);
      change({ [name]: nextOf(choices, setup()[name], by) });
    }
    return {
      label: () => fill(TEXTS[name], setup()[name]),
      note,
      choose: (): void => step(1),
      lower: (): void => step(-1),
    };
  }

  const longest = (): number => longestLine(setup());
  return [
    {
      label(): Text {
        const { opponent } = setup();
        return opponent ? fill(TEXTS.opponent, TEXTS[opponent]) : TEXTS.twoPlayers;
      },
      note: when,
      choose: (): void => change({ opponent: nextOf(OPPONENTS, setup().opponent) }),
    },
    {
      label: () => (setup().opponentFirst ? TEXTS.boardStarts : TEXTS.youStart),
      get note(): Text | undefined {
        return setup().opponent ? when : TEXTS.onlyAgainstBoard;
      },
      choose: (): void => change({ opponentFirst: !setup().opponentFirst }),
    },
    numberEntry("width", () => LONGEST, when),
    numberEntry("height", () => LONGEST, when),
    numberEntry("count", longest, () => lines(fill(TEXTS.longestLine, longest()), when)),
  ];
}

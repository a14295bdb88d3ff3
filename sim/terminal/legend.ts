/** What stands under the board in a terminal: the keys and the help of the game that is open. */
import { wrap } from "../../mcu-app/console/display/pager.js";
import { type Text, translate } from "../../mcu-app/console/text.js";
import type { Guide } from "../live/guide.js";

const KEY_COLUMNS = 11;

function english(text: Text): string {
  return translate(text, "en");
}

function keyLine(keys: string, meaning: string): string {
  return keys.padEnd(KEY_COLUMNS) + meaning;
}

/** The longest first. `hasReleases` says that the terminal reports when a key comes up. */
export function legends(guide: Guide, width: number, hasReleases: boolean): string[][] {
  const keys = [
    ...guide.controls.map(({ keys, to }) => keyLine(keys.join(" "), english(to))),
    hasReleases
      ? keyLine("", "a button stays down for as long as its key does")
      : keyLine("a s d f r", "hold 1, 2, 3, 4 or ENTER down; Space lets go"),
    keyLine("q", "quit"),
  ];
  const goal = english(guide.goal);
  const help = english(guide.help);
  const withKeys = (text: string): string[] => [...keys, "", ...wrap(text, width)];
  const buttons = `1-4 Enter: press${hasReleases ? "" : ", a s d f r: hold, Space: let go"}`;
  const chords = guide.shortcuts.map(({ key, label }) => `${key}:~${english(label).toLowerCase()}`);
  const shortKeys = wrap([...chords, "q:~quit"].join(", "), width).map((line) =>
    line.replaceAll("~", " "),
  );
  return [
    withKeys(help.startsWith(goal) ? help : `${goal}\n${help}`),
    withKeys(goal),
    [buttons, ...shortKeys, ...wrap(goal, width)],
    [buttons, ...shortKeys],
    shortKeys,
    ["q: quit"],
  ];
}

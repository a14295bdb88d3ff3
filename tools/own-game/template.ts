/** The files that a game of one's own starts from. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_FILE } from "../../mcu-app/own-game/definition.js";
import { CONSOLE_MODULE } from "../../mcu-app/own-game/program.js";
import { PROJECT_DIR } from "../files.js";
import { renamed } from "./naming.js";

export const EXAMPLE_FILE = "mcu-app/games/example/index.ts";

const TEST = `import assert from "node:assert/strict";
import { startBoard } from "mastermind-mcu/sim";

describe("Example", () => {
  it("counts down after ENTER", () => {
    const board = startBoard({ game: "." });
    board.play("e");
    assert.match(board.rows[0], /\\[3\\]/);
  });

  // An exception in the game fails the test, and names its line.
  for (const lcd of ["16x2", "20x4"]) {
    it(\`stands every button on a \${lcd} display\`, () => {
      const board = startBoard({ game: ".", lcd });
      assert.doesNotThrow(() => board.play("e (2000) 1 2 3 4 e (10000)"));
    });
  }
});
`;

const PACKAGE = {
  private: true,
  type: "module",
  scripts: {
    start: "mastermind --game .",
    web: "mastermind web --game .",
    sim: "mastermind sim --game .",
    build: "mastermind build --game .",
    flash: "mastermind flash --game .",
    test: "mastermind test .",
  },
};

/** The example game, which the tests play, as it is written outside the checkout. */
function readGame(): string {
  return readFileSync(join(PROJECT_DIR, EXAMPLE_FILE), "utf8")
    .replace("../../console/index.js", CONSOLE_MODULE)
    .replace(/export const EXAMPLE = (.*)\n.*number.*/, "export default $1")
    .replace("export const", "const");
}

/** The texts by their paths. */
export function readTemplate(name: string): Map<string, string> {
  return new Map([
    [GAME_FILE, renamed(readGame(), name)],
    ["test/game.test.js", renamed(TEST, name)],
    ["package.json", `${JSON.stringify(PACKAGE, undefined, 2)}\n`],
    [".gitignore", "node_modules/\nmastermind-build/\n"],
  ]);
}

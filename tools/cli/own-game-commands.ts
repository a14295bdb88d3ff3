/** `new` and `test`, for a game of one's own. Each loads its parts when it runs. */
import { basename, join } from "node:path";
import type { Command } from "commander";
import { GAMES } from "../../mcu-app/main.js";
import { userPath } from "../files.js";
import { checkName } from "../own-game/naming.js";
import { gameFolder, isGameFolder } from "./program-options.js";

async function writeGame(folder: string): Promise<void> {
  const name = isGameFolder(folder) ? basename(userPath(folder)) : folder;
  checkName(name, GAMES);
  const { readTemplate } = await import("../own-game/template.js");
  const { findInstallCommand, writeFolder } = await import("../user-program/new-folder.js");
  const files = readTemplate(name);
  writeFolder(userPath(folder), folder, files);
  for (const file of files.keys()) console.log(join(folder, file));
  const path = isGameFolder(folder) ? folder : `./${folder}`;
  const typed = /\s/.test(path) ? `"${path}"` : path;
  console.log(`\nPlay it:  npx mastermind --game ${typed}\nTest it:  npx mastermind test ${typed}`);
  const install = findInstallCommand(userPath(folder));
  if (install) console.log(`For its own npm scripts and your editor, run in it:\n  ${install}`);
}

async function testGame(folder: string, { grep }: { grep?: string }): Promise<void> {
  const { runTests } = await import("../user-program/run-tests.js");
  if (!(await runTests(gameFolder(folder), grep))) process.exitCode = 1;
}

export function defineOwnGame(program: Command): void {
  program
    .command("new")
    .description("start a game of your own, in a new folder")
    .argument("<name>", "such as snake or space-race")
    .action(writeGame);
  program
    .command("test")
    .description("check the types in a game of your own, and run its tests")
    .argument("[folder]", "the one that holds game.ts", ".")
    .option("--grep <text>", "only the tests with this in their names")
    .action(testGame);
}

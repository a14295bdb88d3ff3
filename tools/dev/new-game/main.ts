/**
 * `npm run new-game -- NAME` copies the example game, and lists the copy. The tests that every listed
 * game gets are all that it starts with, so nothing else has to change when its rules do.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../../mcu-app/main.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { describeFileError, UsageError } from "../../errors.js";
import { PROJECT_DIR, requireHere } from "../../files.js";
import { checkName } from "../../own-game/naming.js";
import { EXAMPLE_FILE } from "../../own-game/template.js";
import { asNewGame, listLine, nextNumber } from "./naming.js";

const LIST = "mcu-app/games/index.ts";

function inProject(path: string): string {
  return join(PROJECT_DIR, path);
}

/** A name's length changes where lines break, and the list is kept in order. */
function format(paths: readonly string[]): void {
  const biome = requireHere.resolve("@biomejs/biome/bin/biome");
  spawnSync(process.execPath, [biome, "check", "--write", "--vcs-enabled=false", ...paths], {
    cwd: PROJECT_DIR,
  });
}

function newGame(name: string): void {
  checkName(name, GAMES);
  const number = nextNumber(GAMES);
  const folder = `mcu-app/games/${name}`;
  if (existsSync(inProject(folder)))
    throw new UsageError(`${folder} exists already; choose another name`);
  try {
    const example = readFileSync(inProject(EXAMPLE_FILE), "utf8");
    mkdirSync(inProject(folder));
    writeFileSync(inProject(`${folder}/index.ts`), asNewGame(example, name, number));
    const list = readFileSync(inProject(LIST), "utf8");
    writeFileSync(inProject(LIST), `${list.trimEnd()}\n${listLine(name)}\n`);
  } catch (error) {
    rmSync(inProject(folder), { recursive: true, force: true });
    throw new UsageError(`cannot write the game: ${describeFileError(error)}`);
  }
  format([folder, LIST]);
  console.log(`Wrote ${folder}/index.ts, and listed the game in ${LIST}.
Play it:  npx mastermind --game ${name}
Test it:  npm test -- --grep ${name}
docs/games.md explains the code, and docs/xs.md the rules for a built-in game.`);
}

await runCommand(
  newCommand("new-game").argument("<name>", "such as snake or space-race").action(newGame),
);

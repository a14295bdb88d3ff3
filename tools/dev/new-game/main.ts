/** `npm run new-game -- NAME` copies the example game and its test, and lists the copy. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../../mcu-app/main.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { describeFileError, UsageError } from "../../errors.js";
import { PROJECT_DIR, requireHere } from "../../files.js";
import { checkName, EXAMPLE_NAME, listLine, nextNumber, renamed } from "./naming.js";

const PARENTS: readonly string[] = ["mcu-app/games", "test/games"];
const LIST = "mcu-app/games/index.ts";

function inProject(path: string): string {
  return join(PROJECT_DIR, path);
}

function copyExample(parent: string, name: string, number: number): void {
  const source = inProject(`${parent}/${EXAMPLE_NAME}`);
  mkdirSync(inProject(`${parent}/${name}`));
  for (const file of readdirSync(source)) {
    writeFileSync(
      inProject(`${parent}/${name}/${renamed(file, name, number)}`),
      renamed(readFileSync(join(source, file), "utf8"), name, number),
    );
  }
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
  const folders = PARENTS.map((parent) => `${parent}/${name}`);
  const taken = folders.find((folder) => existsSync(inProject(folder)));
  if (taken) throw new UsageError(`${taken} exists already; choose another name`);
  try {
    for (const parent of PARENTS) copyExample(parent, name, number);
    const list = readFileSync(inProject(LIST), "utf8");
    writeFileSync(inProject(LIST), `${list.trimEnd()}\n${listLine(name)}\n`);
  } catch (error) {
    for (const folder of folders) rmSync(inProject(folder), { recursive: true, force: true });
    throw new UsageError(`cannot write the game: ${describeFileError(error)}`);
  }
  format([...folders, LIST]);
  console.log(`Wrote ${folders.join("/ and ")}/, and listed the game in ${LIST}.
Play it:  npm start -- --game ${name}
Test it:  npm test -- --grep ${name}
docs/games.md explains the code.`);
}

await runCommand(
  newCommand("new-game").argument("<name>", "such as snake or space-race").action(newGame),
);

/** `npm run new-game -- NAME` copies the example game and its test, and lists the copy. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GAMES } from "../../../mcu-app/main.js";
import { newCommand, runCommand } from "../../cli/run.js";
import { describeFileError, UsageError } from "../../errors.js";
import { PROJECT_DIR, requireHere } from "../../files.js";
import { checkName, listLine, nextNumber, renamed } from "./naming.js";

const FILES: readonly string[] = [
  "mcu-app/games/example/index.ts",
  "test/games/example/example.test.js",
  "tools/dev/players/example.ts",
];
const LIST = "mcu-app/games/index.ts";

function inProject(path: string): string {
  return join(PROJECT_DIR, path);
}

function copyExample(name: string, number: number): void {
  for (const file of FILES) {
    const copy = inProject(renamed(file, name, number));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, renamed(readFileSync(inProject(file), "utf8"), name, number));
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
  const places = [`mcu-app/games/${name}`, `test/games/${name}`, `tools/dev/players/${name}.ts`];
  const taken = places.find((place) => existsSync(inProject(place)));
  if (taken) throw new UsageError(`${taken} exists already; choose another name`);
  try {
    copyExample(name, number);
    const list = readFileSync(inProject(LIST), "utf8");
    writeFileSync(inProject(LIST), `${list.trimEnd()}\n${listLine(name)}\n`);
  } catch (error) {
    for (const place of places) rmSync(inProject(place), { recursive: true, force: true });
    throw new UsageError(`cannot write the game: ${describeFileError(error)}`);
  }
  format([...places, LIST]);
  console.log(`Wrote ${places.join(", ")}, and listed the game in ${LIST}.
Play it:  npm start -- --game ${name}
Test it:  npm test -- --grep ${name}
docs/games.md explains the code.`);
}

await runCommand(
  newCommand("new-game").argument("<name>", "such as snake or space-race").action(newGame),
);

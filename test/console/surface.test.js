import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TypeChecker } from "../../tools/compiler/type-checker.js";
import ts from "../../tools/compiler/typescript.cjs";
import { PROJECT_DIR } from "../../tools/files.js";
import { readGameDeclarations } from "../../tools/own-game/declarations.js";
import { COUNTER, SNAKE } from "../own-game/snake.js";

const read = (...path) => readFileSync(join(PROJECT_DIR, ...path), "utf8");

/** Each export of the console, with the public members that the project has given it. */
function listSurface() {
  const checker = new TypeChecker(readGameDeclarations());
  checker.update(new Map([["game.ts", 'export * from "mastermind-mcu/console";']]));
  const program = checker.service.getProgram();
  const types = program.getTypeChecker();
  const file = types.getSymbolAtLocation(program.getSourceFile("/game.ts"));
  const isOurs = ({ name, declarations }) =>
    !name.startsWith("#") && declarations[0].getSourceFile().fileName.includes("/mcu-app/");
  return new Map(
    types.getExportsOfModule(file).map((alias) => {
      const symbol = types.getAliasedSymbol(alias);
      const isType = symbol.flags & ts.SymbolFlags.Type;
      const type = isType ? types.getDeclaredTypeOfSymbol(symbol) : types.getTypeOfSymbol(symbol);
      const members = types.getPropertiesOfType(type).filter((member) => member.declarations);
      return [alias.name, members.filter(isOurs).map(({ name }) => name)];
    }),
  );
}

/** The words that a page sets as code. */
function codeWords(page) {
  return new Set(page.match(/`[^`]+`/g).flatMap((code) => code.match(/\w+/g) ?? []));
}

describe("mastermind-mcu/console", () => {
  let surface;
  before(() => {
    surface = listSurface();
  });

  it("has every export and every member in docs/console.md", () => {
    const words = codeWords(read("docs/console.md"));
    assert.ok(surface.get("Frame").includes("drawSprite"));
    const missing = [...surface].flatMap(([name, members]) =>
      [name, ...members].filter((word) => !words.has(word)).map((word) => `${word} of ${name}`),
    );
    assert.deepEqual(missing, []);
  });

  it("exports only what a built-in game or the manual's games use", () => {
    const imports = readdirSync(join(PROJECT_DIR, "mcu-app/games"), { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => /\{[^}]*\} from "[./]*console\/index\.js"/.exec(read("mcu-app/games", name)));
    const used = new Set([...imports, SNAKE, COUNTER].join().match(/\w+/g));
    assert.deepEqual(
      [...surface.keys()].filter((name) => !used.has(name)),
      [],
    );
  });
});

/** What the files export and import. */
import type { AnyNode, Identifier, Literal } from "acorn";
import { BOARD_MODULE, GAME_FILE, LCD_FILE, MAIN_FILE } from "../../../mcu-app/exercise/modules.js";
import type { Source } from "../source.js";
import { importedBy, walk } from "../syntax.js";

const EXPORTS: Readonly<Record<string, readonly string[]>> = {
  [MAIN_FILE]: ["main"],
  [GAME_FILE]: "generateCode getScore turnOffLeds renderLeds renderHistory playGame".split(" "),
  [LCD_FILE]: ["lcdStart", "lcdClear", "lcdSetCursor", "lcdPrint", "lcdPrintAt"],
};

function nameOf(node: AnyNode): unknown {
  return (node as Identifier).name ?? (node as Literal).value;
}

function exportsOf(statement: AnyNode): unknown[] {
  if (statement.type !== "ExportNamedDeclaration") return [];
  const { declaration, specifiers } = statement;
  if (!declaration) return specifiers.map(({ exported }) => nameOf(exported));
  if (!("declarations" in declaration)) return [declaration.id.name];
  return declaration.declarations.flatMap(({ id }) =>
    id.type === "ObjectPattern"
      ? id.properties.map((each) => "value" in each && nameOf(each.value))
      : [nameOf(id)],
  );
}

function findMissingExports({ name, tree }: Source): string[] {
  // What `export *` brings is not known here. The functions' own checks will miss it.
  if (tree.body.some(({ type }) => type === "ExportAllDeclaration")) return [];
  const exported = tree.body.flatMap(exportsOf);
  const missing = (EXPORTS[name] ?? []).filter((wanted) => !exported.includes(wanted));
  return missing.length > 0 ? [`${name} does not export ${missing.join(", ")}`] : [];
}

/** The first place where `object.member` is read, by a dot, by brackets or by a pattern. */
function findMember({ tree }: Source, object: string, member: string): AnyNode | undefined {
  let found: AnyNode | undefined;
  walk(tree, (node) => {
    if (node.type === "MemberExpression") {
      if (nameOf(node.object) === object && nameOf(node.property) === member) found ??= node;
    } else if (node.type === "VariableDeclarator" && node.id.type === "ObjectPattern") {
      const keys = node.id.properties.map((each) => "key" in each && nameOf(each.key));
      if (node.init && nameOf(node.init) === object && keys.includes(member)) found ??= node;
    }
  });
  return found;
}

function findDisplayUse(source: Source): AnyNode | undefined {
  for (const statement of source.tree.body) {
    if (importedBy(statement)?.value !== BOARD_MODULE) continue;
    if (!("specifiers" in statement)) return statement;
    for (const specifier of statement.specifiers) {
      if (nameOf("imported" in specifier ? specifier.imported : specifier.local) === "lcd")
        return specifier;
      const isWhole = specifier.type === "ImportNamespaceSpecifier";
      const use = isWhole && findMember(source, specifier.local.name, "lcd");
      if (use) return use;
    }
  }
  return undefined;
}

export function findStructureFaults(source: Source): string[] {
  const use = source.name !== LCD_FILE && findDisplayUse(source);
  const faults = findMissingExports(source);
  if (use) faults.push(`${source.name}:${source.lineOf(use)}: only ${LCD_FILE} may use lcd`);
  return faults;
}

/** Advice that costs no points. */
export function findRemarks(source: Source): string[] {
  const use = findMember(source, "Math", "random");
  if (!use) return [];
  const advice = `Math.random repeats itself at every start of a Pico; the board's random() does not`;
  return [`${source.name}:${source.lineOf(use)}: ${advice}`];
}

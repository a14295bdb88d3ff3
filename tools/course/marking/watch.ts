/** Makes compiled code show inside/watcher.ts its variables, its closures and its private fields. */
import { type AnyNode, type Class, type Node, parse } from "acorn";
import { ancestor, fullAncestor } from "acorn-walk";
import { analyze, type Scope, type ScopeManager } from "eslint-scope";
import MagicString from "magic-string";
import type { Compilation } from "../../compiler/compile.js";

/** A module is `(function (exports, require, globals) { let $at; try { its top level } catch … })`. */
interface Wrapper {
  expression: Node & { body: { body: [Node, { block: Node }] } };
}

function isWithin({ start, end }: Node, outer: Node): boolean {
  return start >= outer.start && end <= outer.end;
}

/** The names of the variables that some code takes from the functions and blocks around it. */
function listCaptured(scopes: ScopeManager, holder: Node, top: readonly Scope[]): string[] {
  const names = scopes.scopes
    .filter((scope) => isWithin(scope.block as Node, holder))
    .flatMap((scope) => scope.references)
    .flatMap(({ resolved }) => resolved ?? [])
    .filter(({ scope }) => !top.includes(scope as Scope) && !isWithin(scope.block as Node, holder))
    .map(({ name }) => name)
    .filter((name) => name !== "arguments");
  if (holder.type === "ArrowFunctionExpression")
    ancestor(holder, { ThisExpression: () => void names.push("this") });
  return [...new Set(names)];
}

function showPrivateFields({ body }: Class, hook: string): string {
  return body.body
    .flatMap((member) =>
      member.type === "PropertyDefinition" && member.key.type === "PrivateIdentifier"
        ? `${hook}.field((object) => #${member.key.name} in object && object.#${member.key.name});`
        : [],
    )
    .join("");
}

function watchFile(path: string, compiled: string, hook: string): string {
  const code = `(${compiled})`;
  const tree = parse(code, { ecmaVersion: 2022, sourceType: "module", ranges: true });
  const scopes = analyze(tree as never, { ecmaVersion: 2022, sourceType: "module" });
  const wrapper = (tree.body[0] as unknown as Wrapper).expression;
  const topBlock = wrapper.body.body[1].block;
  const top = [wrapper, topBlock].map((node) => scopes.acquire(node as never) as Scope);
  const variables = top
    .flatMap((scope) => scope.variables)
    .filter(({ name, defs }) => name !== "$at" && defs.some(({ type }) => type !== "Parameter"));
  const text = new MagicString(code);
  const file = JSON.stringify(path);
  const writes = variables.flatMap(({ references }) => references.filter((use) => use.isWrite()));

  function showAssignment(node: AnyNode, target: AnyNode): void {
    const names = writes.flatMap(({ identifier }) =>
      isWithin(identifier as unknown as Node, target) ? identifier.name : [],
    );
    for (const name of [...names, ...findExportName(target)])
      text
        .prependRight(node.start, `(${hook}.assigns(${file}, "${name}"), `)
        .appendLeft(node.end, ")");
  }

  function showClosure(node: AnyNode, parent: AnyNode): void {
    const isMethod = parent.type === "MethodDefinition" || isMethodOfObject(parent);
    const isHolder =
      node.type === "ObjectExpression" ? node.properties.some(isMethodOfObject) : !isMethod;
    const captured = isHolder ? listCaptured(scopes, node, top) : [];
    const read = `() => [${captured}]`;
    if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
      const fields = showPrivateFields(node, hook);
      text.appendLeft(node.body.start + 1, `static { ${hook}.holds(this, ${read}); ${fields} }`);
    } else if (captured.length > 0 && node.type !== "FunctionDeclaration") {
      text.prependRight(node.start, `(${hook}.holds(`).appendLeft(node.end, `, ${read}))`);
    } else if (captured.length > 0 && node.type === "FunctionDeclaration") {
      // It can be used before the line that declares it.
      const start = parent.type === "BlockStatement" ? parent.start + 1 : node.start;
      text.appendLeft(start, `${hook}.holds(${node.id?.name}, ${read});`);
    }
  }

  // The walk takes the inner nodes first.
  fullAncestor(topBlock, (found, _, path) => {
    const [node, parent] = [found, path.at(-2)] as AnyNode[];
    if (/Function|Class(Declaration|Expression)|ObjectExpression/.test(node.type))
      showClosure(node, parent);
    if (node.type === "AssignmentExpression") showAssignment(node, node.left);
    if (node.type === "UpdateExpression") showAssignment(node, node.argument);
  });
  const readers = variables.map(({ name }) => `["${name}"]: () => ${name}`);
  text.prependLeft(topBlock.start + 1, `${hook}.file(${file}, exports, {${readers}});`);
  return text.toString();
}

function isMethodOfObject(node: AnyNode): boolean {
  return node.type === "Property" && (node.method || node.kind !== "init");
}

/** An exported variable is compiled to a property of `exports`. */
function findExportName(target: AnyNode): string[] {
  if (target.type !== "MemberExpression" || target.property.type !== "Identifier") return [];
  const isExport = target.object.type === "Identifier" && target.object.name === "exports";
  return isExport && !target.computed ? [target.property.name] : [];
}

/** The text of a function that takes the watcher's hooks, and gives the modules by their paths. */
export function watchFiles({ files }: Compilation): string {
  // The hooks get a name that the program does not have, so that it can neither call nor hide them.
  const written = [...files.values()]
    .map(({ code }) => code)
    .join()
    .replace(/\\u\{?0*([\da-f]{2})\}?/gi, (_, hex) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
  let hook = "$watch";
  for (let count = 0; written.includes(hook); count++) hook = `$watch${count}_`;
  const entries = [...files].map(
    ([path, { code, map }]) =>
      `${JSON.stringify(path)}: ${map ? watchFile(path, code, hook) : code}`,
  );
  return `(${hook}) => ({${entries.join(",\n")}})`;
}

/**
 * Finds global variables: a `let` or `var` at the top of a file, and anything else that is made when
 * the file loads and changed later. A table that is filled as the file loads is a constant.
 */
import type { AnyNode, CallExpression, Identifier, Node } from "acorn";
import { analyze, type ScopeManager } from "eslint-scope";
import type { Source } from "../source.js";
import { isFunction, walk } from "../syntax.js";

type Variable = ScopeManager["scopes"][number]["variables"][number];

const CHANGING_METHODS: readonly unknown[] =
  "push pop shift unshift splice sort reverse fill copyWithin set add delete clear".split(" ");
const CHANGING_HELPERS: readonly unknown[] = ["assign", "defineProperty", "set"];

function methodOf({ callee }: CallExpression): string | undefined {
  return callee.type === "MemberExpression" ? (callee.property as Identifier).name : undefined;
}

class Analysis {
  readonly #scopes: ScopeManager;
  readonly #ancestors = new Map<Node, AnyNode[]>();
  readonly #usesOfThis: Node[] = [];
  readonly #variables = new Map<unknown, Variable>();

  /** Of every file, this one included. */
  readonly #program: readonly Analysis[];

  constructor(tree: Node, program: readonly Analysis[]) {
    this.#program = program;
    this.#scopes = analyze(tree as never, { ecmaVersion: 2022, sourceType: "module" });
    walk(tree, (node, ancestors) => {
      this.#ancestors.set(node, ancestors);
      if (node.type === "ThisExpression") this.#usesOfThis.push(node);
    });
    for (const variable of this.#scopes.scopes.flatMap((scope) => scope.variables)) {
      const uses = variable.references.map(({ identifier }) => identifier);
      for (const name of [...variable.identifiers, ...uses]) this.#variables.set(name, variable);
    }
  }

  /** Each with its name, and what makes it a variable. */
  *findGlobals(): Generator<[Identifier, string]> {
    for (const { variables, block, type } of this.#scopes.scopes) {
      if (!this.#runsAtLoad(block as Node)) continue;
      for (const variable of variables) {
        const [name] = variable.identifiers as Identifier[];
        if (!name) continue;
        if (type === "module" && this.#isLetOrVar(variable)) yield [name, "is a global variable"];
        else if (this.#isReassigned(variable) || this.#holdsState(variable, new Set(), false))
          yield [name, "is global, and is changed as the program runs"];
      }
    }
    for (const { identifier } of this.#scopes.globalScope?.through ?? []) {
      const name = identifier as Identifier;
      if (name.name === "globalThis" && this.#changesObject(name, new Set()))
        yield [name, "is given a global variable"];
    }
  }

  #ancestorsOf(node: Node): AnyNode[] {
    return this.#ancestors.get(node) ?? [];
  }

  /** The top level does, and so does a function that it calls on the spot or hands to a call. */
  #runsAtLoad(node: Node): boolean {
    return [node, ...this.#ancestorsOf(node)]
      .filter(isFunction)
      .every((each) => this.#ancestorsOf(each)[0].type === "CallExpression");
  }

  /** An enum or a namespace is compiled to a `var`, which is handed to a call as `name || ...`. */
  #isLetOrVar({ defs: [definition], references }: Variable): boolean {
    if (definition.type !== "Variable" || definition.parent.kind === "const") return false;
    return !references.some(({ identifier }) => {
      const [parent, call] = this.#ancestorsOf(identifier as Identifier);
      const isHandedOver = parent?.type === "LogicalExpression" && call.type === "CallExpression";
      return definition.parent.kind === "var" && isHandedOver && isFunction(call.callee);
    });
  }

  #isReassigned({ references }: Variable): boolean {
    // The walk does not name what is in a pattern, so the scope around it is asked.
    return references.some((use) => use.isWrite() && !this.#runsAtLoad(use.from.block as Node));
  }

  /** Whether the object in a variable is changed, under this name or another. */
  #holdsState(variable: Variable | undefined, seen: Set<Variable>, isAlias = true): boolean {
    if (!variable || seen.has(variable)) return false;
    seen.add(variable);
    if (!isAlias && this.#isMadeWithState(variable)) return true;
    // After `list = [...list]`, it is a copy that is changed.
    if (isAlias && variable.references.some((use) => use.isWrite() && !use.init)) return false;
    return variable.references.some(
      ({ identifier, from }) =>
        !this.#runsAtLoad(from.block as Node) &&
        this.#changesObject(identifier as Identifier, seen),
    );
  }

  /** Follows an expression outwards, as from `game` to `game.history.push(guess)`. */
  #changesObject(start: Node, seen: Set<Variable>): boolean {
    let node = start;
    for (const parent of this.#ancestorsOf(start)) {
      const isMember = node !== start;
      if (parent.type === "MemberExpression" && parent.object === node) node = parent;
      else if (parent.type === "ChainExpression") node = parent;
      else if (parent.type === "CallExpression") return this.#callChanges(parent, node, seen);
      else if (parent.type === "VariableDeclarator")
        return this.#holdsState(this.#variables.get(parent.id), seen);
      else if (parent.type === "AssignmentExpression") return isMember && parent.left === node;
      else if (parent.type === "UnaryExpression") return parent.operator === "delete";
      else return isMember && ["UpdateExpression", "ArrayPattern"].includes(parent.type);
    }
    return false;
  }

  #callChanges(call: CallExpression, node: Node, seen: Set<Variable>): boolean {
    if (call.callee === node) return CHANGING_METHODS.includes(methodOf(call));
    const position = call.arguments.indexOf(node as never);
    const owner = (call.callee as { object?: Identifier }).object?.name;
    if (owner === "Object" || owner === "Reflect")
      return position === 0 && CHANGING_HELPERS.includes(methodOf(call));
    const callee = this.#valueOf(this.#variables.get(call.callee));
    if (!callee || !isFunction(callee)) return false;
    return this.#holdsState(this.#variables.get(callee.params[position]), seen);
  }

  #valueOf(variable: Variable | undefined): AnyNode | undefined {
    const node = variable?.defs[0]?.node as AnyNode | undefined;
    return node?.type === "VariableDeclarator" ? (node.init ?? undefined) : node;
  }

  /** Whether what a variable is given at first is an object or a closure that changes itself. */
  #isMadeWithState(variable: Variable): boolean {
    const value = this.#valueOf(variable);
    if (value?.type !== "NewExpression" && value?.type !== "CallExpression")
      return value !== undefined && this.#writesToThis(value, false);
    return this.#findDefinitions(this.#variables.get(value.callee)).some(([file, maker]) =>
      value.type === "NewExpression" ? file.#writesToThis(maker, true) : file.#returnsState(maker),
    );
  }

  /** An import is looked for by its name, at the top of every file. */
  #findDefinitions(variable: Variable | undefined): [Analysis, AnyNode][] {
    const value = this.#valueOf(variable);
    if (value?.type !== "ImportSpecifier") return value ? [[this, value]] : [];
    const { name } = value.imported as Identifier;
    return this.#program.flatMap((file): [Analysis, AnyNode][] => {
      const top = file.#scopes.scopes.find(({ type }) => type === "module");
      const definition = file.#valueOf(top?.set.get(name));
      return definition ? [[file, definition]] : [];
    });
  }

  /** Whether a function returns a closure, alone or in an object, that changes one of its variables. */
  #returnsState(maker: AnyNode): boolean {
    const variables = this.#scopes.acquire(maker as never, true)?.variables ?? [];
    const isReturned = (closure: Node): boolean => {
      const around = this.#ancestorsOf(closure);
      const [holder] = around.filter(
        ({ type }) => !["Property", "ObjectExpression"].includes(type),
      );
      return holder.type === "ReturnStatement" || holder === maker;
    };
    return variables
      .flatMap(({ references }) => references)
      .some((use) => {
        const name = use.identifier as Identifier;
        const functions: Node[] = [
          use.from.block as Node,
          ...this.#ancestorsOf(use.from.block as Node),
        ].filter(isFunction);
        const closure = functions[functions.indexOf(maker) - 1];
        return (
          closure && isReturned(closure) && (use.isWrite() || this.#changesObject(name, new Set()))
        );
      });
  }

  /** Whether the methods of an object or an instance write to `this`, or a class's static ones do. */
  #writesToThis(owner: AnyNode, isInstance: boolean): boolean {
    return this.#usesOfThis.some((node) => {
      const ancestors = this.#ancestorsOf(node);
      const at = ancestors.findIndex(({ type }) => type === "FunctionExpression");
      const [member, ...around] = ancestors.slice(at + 1, at + 4);
      if (at < 0 || !around.includes(owner)) return false;
      const isOwn =
        member.type !== "MethodDefinition" ||
        (member.kind !== "constructor" && member.static !== isInstance);
      return isOwn && this.#changesObject(node, new Set());
    });
  }
}

export function findGlobals(sources: readonly Source[]): string[] {
  const program: Analysis[] = [];
  for (const { tree } of sources) program.push(new Analysis(tree, program));
  return sources.flatMap(({ name, lineOf }, at) =>
    // A class has its own name in scope a second time, so it may be found twice.
    [...new Map(program[at].findGlobals())].map(
      ([node, why]) => `${name}:${lineOf(node)}: ${node.name} ${why}`,
    ),
  );
}

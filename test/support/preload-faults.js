/**
 * Finds, with no SDK, what the XS linker would warn of. The linker runs the top level of every module
 * and leaves the result in flash; whatever could still be written to costs RAM instead. This runs the
 * same top levels under Node, and walks all that they hold by the linker's rules (xslSlot.c).
 */
import { readFileSync } from "node:fs";
import { Session } from "node:inspector";
import { relative } from "node:path";
import { runInThisContext } from "node:vm";
import { parse } from "acorn";
import { build, transform } from "esbuild";
import { findWritten, watchStores } from "./preload-writes.js";

/** The linker freezes these by itself. */
const FROZEN_BY_LINKER = [Map, Set, WeakMap, WeakSet, ArrayBuffer, Promise];

function parseModule(code) {
  return parse(code, { ecmaVersion: "latest", sourceType: "module" });
}

function namesInPattern(node) {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  const parts = node.properties ?? node.elements ?? [node.value ?? node.left ?? node.argument];
  return parts.flatMap(namesInPattern);
}

/** The names that these statements declare, each with whether it is a constant. */
function declaredBy(statements) {
  return statements.flatMap((statement) => {
    const node = statement?.declaration ?? statement;
    if (node?.type.endsWith("Declaration") && node.id) return [[node.id.name, true]];
    const names = node?.declarations?.flatMap(({ id }) => namesInPattern(id)) ?? [];
    return names.map((name) => [name, node.kind === "const"]);
  });
}

/** Makes a module hand over its exports and all its top-level variables. */
async function exposeTopLevel(path) {
  const { code } = await transform(readFileSync(path, "utf8"), { loader: "ts", target: "es2022" });
  const variables = declaredBy(parseModule(code).body).map(
    ([name, isConst]) => `{ name: "${name}", isConst: ${isConst}, read: () => ${name} }`,
  );
  const file = JSON.stringify(path);
  return {
    contents: `${code}\nimport * as $self from ${file}; $declare(${file}, $self, [${variables}]);`,
  };
}

/** One script that runs all these modules, with a stand-in for each module of the SDK. */
async function joinModules(paths) {
  const plugin = {
    name: "top-level",
    setup({ onLoad, onResolve }) {
      onLoad({ filter: /\.ts$/, namespace: "file" }, ({ path }) => exposeTopLevel(path));
      onResolve({ filter: /^[a-z][^:]/i }, ({ path }) => ({ path, namespace: "sdk" }));
      onLoad({ filter: /./, namespace: "sdk" }, () => ({ contents: "module.exports = () => {};" }));
    },
  };
  const { outputFiles } = await build({
    stdin: {
      contents: paths.map((path) => `import ${JSON.stringify(path)};`).join("\n"),
      resolveDir: "/",
    },
    bundle: true,
    format: "esm",
    plugins: [plugin],
    write: false,
    logLevel: "silent",
  });
  return `(function $program($declare, native) { "use strict";\n${outputFiles[0].text}})`;
}

/** Sees what JavaScript itself cannot: private fields, and the variables that a closure holds. */
class Inspector {
  #session = new Session();

  constructor() {
    this.#session.connect();
  }

  #ask(method, question) {
    let answer;
    this.#session.post(`Runtime.${method}`, question, (error, result) => {
      answer = result ?? error;
    });
    if (answer instanceof Error) throw answer;
    return answer;
  }

  #propertiesOf({ objectId }) {
    return this.#ask("getProperties", { objectId, ownProperties: true });
  }

  #look(value) {
    globalThis.inspected = value;
    return this.#propertiesOf(this.#ask("evaluate", { expression: "inspected" }).result);
  }

  #take({ name, value }) {
    if (!value?.objectId) return [name, undefined];
    const functionDeclaration = "function () { globalThis.inspected = this; }";
    this.#ask("callFunctionOn", { objectId: value.objectId, functionDeclaration });
    return [name, globalThis.inspected];
  }

  privateFields(object) {
    return (this.#look(object).privateProperties ?? []).map((field) => this.#take(field));
  }

  /** The scopes between a function and the top level, innermost first, as [name, value] lists. */
  captured(action) {
    const scopes = this.#look(action).internalProperties.find(({ name }) => name === "[[Scopes]]");
    const list = scopes ? this.#propertiesOf(scopes.value).result : [];
    return list
      .filter(({ value }) => /^(Closure(?! \(\$program)|Block|Catch)/.test(value?.description))
      .flatMap(({ value }) => this.#propertiesOf(value).result.map((held) => this.#take(held)));
  }

  close() {
    this.#session.disconnect();
    delete globalThis.inspected;
  }
}

function childrenOf(node) {
  return Object.values(node)
    .flat()
    .filter((child) => child?.type);
}

/** Notes where each name of a variable starts. A property's name is none, nor is a word in a text. */
function findVariables(node, starts) {
  if (node.type === "Identifier") starts.add(node.start);
  const propertyName = node.computed || node.shorthand ? undefined : (node.key ?? node.property);
  for (const child of childrenOf(node)) if (child !== propertyName) findVariables(child, starts);
}

/** Whether `name` is a constant, in the nearest scope around `at` that declares it. */
function isConstantAt(node, at, name) {
  const inner = childrenOf(node).find(({ start, end }) => start <= at && at < end);
  const found = inner && isConstantAt(inner, at, name);
  if (found !== undefined) return found;
  if (node.start === at) return undefined;
  if (node.params?.flatMap(namesInPattern).includes(name)) return false;
  const statements = Array.isArray(node.body) ? node.body : [node.init, node.left];
  return new Map(declaredBy(statements)).get(name);
}

function isGenerator(action) {
  return /Generator/.test(action[Symbol.toStringTag]);
}

function isBuiltIn(value) {
  const { constructor: maker } = value;
  const action = typeof value === "function" ? value : maker?.prototype === value && maker;
  return typeof action === "function" && String(action).endsWith("[native code] }");
}

class Walk {
  faults = [];
  /** Every variable that the functions met so far name. */
  mentioned = new Set();
  /** The buffers and maps met so far, each with its name. */
  stores = new Map();
  #spans = [];
  #seen = new Set();
  #script;
  #tree;
  #variableStarts = new Set();
  #inspector;

  constructor(script, inspector) {
    this.#script = script;
    this.#tree = parseModule(script);
    findVariables(this.#tree, this.#variableStarts);
    this.#inspector = inspector;
  }

  variable(name, value, isConst) {
    if (!isConst && typeof value !== "function") this.faults.push(`${name} is not a const`);
    this.#value(name, value);
  }

  /** The variables that the functions met so far write into. */
  get written() {
    return findWritten(this.#tree, this.#spans);
  }

  #value(name, value, isFrozenByLinker = false) {
    if (Object(value) !== value || this.#seen.has(value) || isBuiltIn(value)) return;
    this.#seen.add(value);
    if (typeof value === "function") this.#function(name, value);
    else if (ArrayBuffer.isView(value) || FROZEN_BY_LINKER.some((kind) => value instanceof kind)) {
      this.stores.set(value, name);
      return;
    } else if (!isFrozenByLinker && !Object.isFrozen(value)) {
      this.faults.push(`${name} is not frozen: wrap it in freeze()`);
      return;
    }
    const parent = Object.getPrototypeOf(value);
    if (parent && !isGenerator(value) && !isBuiltIn(parent)) {
      this.#value(`${name}.__proto__`, parent, Object.hasOwn(parent, "constructor"));
      if (typeof value !== "function" && !isFrozenByLinker) this.#privateFields(name, value);
    }
    for (const key of Reflect.ownKeys(value)) {
      const { value: member, get, set } = Object.getOwnPropertyDescriptor(value, key);
      const isPrototype = typeof value === "function" && key === "prototype";
      if (isPrototype && isGenerator(value)) continue;
      for (const part of [member, get, set])
        this.#value(`${name}.${String(key)}`, part, isPrototype);
    }
  }

  #privateFields(name, object) {
    for (const [field, value] of this.#inspector.privateFields(object))
      this.#value(`${name}.${field}`, value);
  }

  #function(name, action) {
    if (isGenerator(action) && !Object.isFrozen(action.prototype))
      this.faults.push(`${name} is a generator that is not frozen: name it in freezeTasks()`);
    const text = String(action);
    if (text.startsWith("class")) this.#privateFields(name, action);
    // The closures of one scope share its variables here; on XS each holds only those that it names.
    const at = this.#script.indexOf(text);
    this.#spans.push([at, at + text.length]);
    const words = new Set();
    for (const word of text.matchAll(/[\w$]+/g))
      if (this.#variableStarts.has(at + word.index)) words.add(word[0]);
    for (const word of words) this.mentioned.add(word);
    for (const [variable, value] of this.#inspector.captured(action)) {
      if (!words.has(variable)) continue;
      const isConst = isConstantAt(this.#tree, at, variable) ?? true;
      this.variable(`${variable}, which ${name} keeps,`, value, isConst);
    }
  }
}

/**
 * One line for each fault in these modules and their imports, with its file's path from `root`.
 * `use` is given the first module's exports, to run as a board would, and a function to call after each step.
 */
export async function findPreloadFaults(root, paths, use) {
  const script = await joinModules(paths);
  const exported = [];
  let entry;
  // By the name that each has in the script, where no two are alike.
  const variables = new Map();
  function declare(path, exports, declared) {
    if (path === paths[0]) entry = exports;
    for (const [name, value] of Object.entries(exports))
      exported.push({ path, name, isConst: true, read: () => value });
    for (const variable of declared)
      variables.set(String(variable.read).split(" ").at(-1), { path, ...variable });
  }
  runInThisContext(script)(declare, () => () => {});

  const inspector = new Inspector();
  const walk = new Walk(script, inspector);
  const faults = [];
  const stores = new Map();
  const placed = (path, text) => `${relative(root, path).replaceAll("\\", "/")}: ${text}`;
  function check({ path, name, isConst, read }) {
    walk.variable(name, read(), isConst);
    faults.push(...walk.faults.splice(0).map((fault) => placed(path, fault)));
    for (const [store, known] of walk.stores) stores.set(store, placed(path, known));
    walk.stores.clear();
  }
  try {
    // What is neither exported nor named by a function that stays is gone once the top level has run.
    exported.forEach(check);
    for (const word of walk.mentioned) if (variables.has(word)) check(variables.get(word));
  } finally {
    inspector.close();
  }

  // Inside a class, esbuild puts an underscore before its name.
  const named = [...walk.written].flatMap((word) => variables.get(word.replace(/^_/, "")) ?? []);
  const written = new Set(named.map(({ path, name }) => placed(path, name)));
  const findChanged = watchStores(stores);
  use?.(entry, () => {
    for (const name of findChanged()) written.add(name);
  });
  const cure = "is written to, which throws on a board: make it in a constructor or a function";
  return [...faults, ...[...written].map((name) => `${name} ${cure}`)];
}

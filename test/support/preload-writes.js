/**
 * The XS linker makes top-level buffers, maps and static fields read-only without a word, and Node
 * cannot freeze them. A write is found in the source where it names one, and in play otherwise.
 */
import { full } from "acorn-walk";

const WRITING_METHOD = /^(set([A-Z]\w+)?|fill|copyWithin|sort|reverse|add|delete|clear)$/;
/** These write to their first argument. */
const WRITING_FUNCTION = /^(repaint|paintRow)$/;

/** The variable that `a.b[c]` starts from. */
function rootOf(node) {
  return node?.type === "MemberExpression" ? rootOf(node.object) : node?.name;
}

function writtenBy({ type, left, argument, callee, arguments: given }) {
  if (type === "CallExpression") {
    if (WRITING_FUNCTION.test(callee.name)) return rootOf(given[0]);
    return WRITING_METHOD.test(callee.property?.name) ? rootOf(callee.object) : undefined;
  }
  const target = { AssignmentExpression: left, UpdateExpression: argument }[type];
  return target?.type === "MemberExpression" ? rootOf(target) : undefined;
}

/** The variables whose insides are written to, within these spans of a script. */
export function findWritten(tree, spans) {
  const names = new Set();
  full(tree, (node) => {
    const name = writtenBy(node);
    if (name && spans.some(([from, to]) => from <= node.start && node.end <= to)) names.add(name);
  });
  return names;
}

function contentsOf(store) {
  if (store instanceof Map || store instanceof Set) return [...store].flat();
  if (store instanceof ArrayBuffer) return new Uint8Array(store).slice();
  return ArrayBuffer.isView(store)
    ? new Uint8Array(store.buffer, store.byteOffset, store.byteLength).slice()
    : [];
}

/** Gives a function that lists those of the `stores`, a Map of names by object, that have changed. */
export function watchStores(stores) {
  const watched = [...stores].map(([store, name]) => ({ store, name, before: contentsOf(store) }));
  function hasChanged({ store, before }) {
    const now = contentsOf(store);
    return now.length !== before.length || now.some((value, at) => !Object.is(value, before[at]));
  }
  return () => watched.filter(hasChanged).map(({ name }) => name);
}

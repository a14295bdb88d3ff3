/** Small questions about acorn's trees. */
import type { AnyNode, Function as FunctionNode, Literal, Node } from "acorn";
import { fullAncestor } from "acorn-walk";

/** Visits every node after its children. The ancestors go from the parent outwards. */
export function walk(tree: Node, visit: (node: AnyNode, ancestors: AnyNode[]) => void): void {
  fullAncestor(tree, (node, _, path) =>
    visit(node as AnyNode, path.slice(0, -1).reverse() as AnyNode[]),
  );
}

export function isFunction(node: Node): node is FunctionNode {
  return node.type.includes("Function");
}

/** The text that names the module, if this statement imports from one. */
export function importedBy(statement: Node): Literal | undefined {
  return (statement as { source?: Literal | null }).source ?? undefined;
}

/**
 * The least of XS's memory that a program takes as it starts. It counts only what the top level of
 * a file is sure to make, so that no program which would fit is refused.
 */
import * as acorn from "acorn";
import type { Compilation } from "../compiler/compile.js";

export const SLOT_BYTES = 16;
/** An instance, its code and its home. */
const FUNCTION_SLOTS = 3;
const ELEMENT_BYTES: Readonly<Record<string, number>> = {
  ArrayBuffer: 1,
  Int8Array: 1,
  Uint8Array: 1,
  Uint8ClampedArray: 1,
  Int16Array: 2,
  Uint16Array: 2,
  Int32Array: 4,
  Uint32Array: 4,
  Float32Array: 4,
  Float64Array: 8,
};

export interface Need {
  bytes: number;
  /** The part of that which is in chunks: names, the items of arrays, and buffers. */
  chunkBytes: number;
}

/** The value of `4096` or `64 * 64`, and 0 for anything less plain. */
function plainNumber(node: acorn.AnyNode | undefined): number {
  if (node?.type === "Literal") return typeof node.value === "number" ? node.value : 0;
  if (node?.type !== "BinaryExpression" || node.operator !== "*") return 0;
  return plainNumber(node.left) * plainNumber(node.right);
}

/** `addedNames` are those of its variables and properties that the host does not have. */
export function leastMemory({ files }: Compilation, addedNames: readonly string[]): Need {
  let slots = addedNames.length;
  let chunkBytes = addedNames.join().length;

  /** Follows only what keeps a value: nothing that is made in a call, a branch or a loop. */
  function count(node: acorn.AnyNode | null | undefined): void {
    switch (node?.type) {
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        slots += FUNCTION_SLOTS;
        break;
      case "ClassDeclaration":
        slots +=
          FUNCTION_SLOTS * node.body.body.filter(({ type }) => type === "MethodDefinition").length;
        break;
      case "VariableDeclaration":
        for (const { init } of node.declarations) count(init);
        break;
      case "ExpressionStatement":
        if (node.expression.type === "AssignmentExpression") count(node.expression.right);
        break;
      case "ObjectExpression":
        for (const property of node.properties) {
          if (property.type !== "Property") continue;
          slots++;
          count(property.value);
        }
        break;
      case "ArrayExpression":
        for (const element of node.elements) {
          if (element?.type !== "SpreadElement") chunkBytes += SLOT_BYTES;
          count(element);
        }
        break;
      case "NewExpression":
        if (node.callee.type === "Identifier" && Object.hasOwn(ELEMENT_BYTES, node.callee.name))
          chunkBytes += ELEMENT_BYTES[node.callee.name] * plainNumber(node.arguments[0]);
    }
  }

  for (const { code } of files.values()) {
    // The compiler has put the file's statements into a function, and there into one `try`.
    const wrapper = acorn.parseExpressionAt(code, 0, { ecmaVersion: 2022 });
    const { body } = (wrapper as acorn.FunctionExpression).body;
    const statements = body.find((statement) => statement.type === "TryStatement")?.block.body;
    for (const statement of statements ?? []) count(statement);
  }
  return { bytes: SLOT_BYTES * slots + chunkBytes, chunkBytes };
}

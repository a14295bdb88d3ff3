/** Joins a UF2 in a worker, which the page can end if XS's compiler hangs. */
import { expose } from "comlink";
import { type Joined, makeUf2, type Order } from "../../kit/join.js";
import { Kit } from "../../kit/kit.js";

/** `kitFiles` has those of the kit's files that this order needs. */
export async function build(
  version: string,
  kitFiles: ReadonlyMap<string, Blob>,
  order: Order,
): Promise<Joined> {
  const read = async (path: string): Promise<Uint8Array> =>
    new Uint8Array(await (kitFiles.get(path) as Blob).arrayBuffer());
  return makeUf2(await Kit.open(read, version), order);
}

expose(build);

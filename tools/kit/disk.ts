/** A kit in a folder, used from the command line. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeFileError, ToolError, UsageError } from "../errors.js";
import { VERSION } from "../files.js";
import { MEGABYTE, readLimitedFile } from "../read-file.js";
import { findSdk } from "../sdk/moddable.js";
import { type Joined, makeUf2, type Order } from "./join.js";
import { CONTENTS_FILE, Kit, XS_TOOLS } from "./kit.js";
import { wasmCompiler, type XsCompiler } from "./wasm-tools.js";
import { sdkCompiler, withinTime } from "./xs-compilers.js";

const LARGEST_FILE_BYTES = 16 * MEGABYTE;

export async function openKit(dir: string): Promise<Kit> {
  if (!existsSync(join(dir, CONTENTS_FILE)))
    throw new UsageError(
      `${dir} is not a kit: name the folder that has ${CONTENTS_FILE} in it, and unpack it first if it is a zip`,
    );
  const read = async (path: string): Promise<Uint8Array> =>
    readLimitedFile(join(dir, path), `the kit's ${path}`, LARGEST_FILE_BYTES);
  return Kit.open(read, VERSION);
}

async function chooseCompiler(kit: Kit): Promise<XsCompiler> {
  if (kit.hasXsTools)
    return wasmCompiler(await kit.file(XS_TOOLS.script), await kit.file(XS_TOOLS.wasm), withinTime);
  const sdk = findSdk().path;
  if (sdk) return sdkCompiler(sdk);
  throw new ToolError(
    `this kit has no XS tools to compile a program with: install the Moddable SDK ${kit.contents.sdkVersion}, or get a kit that was made with its WebAssembly tools`,
  );
}

/** Whatever goes wrong, the last build's file cannot pass for this one's. */
export async function buildFromKit(
  dir: string,
  order: Order,
  outDir: string,
): Promise<Joined & { image: string }> {
  const board = order.target.replace("pico/", "");
  const image = join(outDir, "uf2", `${order.program?.host ?? "mastermind"}-${board}.uf2`);
  if (existsSync(image)) rmSync(image);
  const kit = await openKit(dir);
  const xsCompiler: XsCompiler = async (source) => (await chooseCompiler(kit))(source);
  const joined = await makeUf2(kit, { ...order, xsCompiler });
  try {
    mkdirSync(dirname(image), { recursive: true });
    writeFileSync(image, joined.uf2);
  } catch (error) {
    throw new UsageError(`cannot write to ${outDir}: ${describeFileError(error)}`);
  }
  return { ...joined, image };
}

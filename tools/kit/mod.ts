/** A user's program as an XS mod that is ready for its host. */
import { compile, joinFiles, type ProgramKind } from "../compiler/compile.js";
import { describeProblem } from "../compiler/sources.js";
import { EXERCISE } from "../course/exercise.js";
import { UsageError } from "../errors.js";
import { OWN_GAME } from "../own-game/kind.js";
import { mapArchive, xsVersionOf } from "./archive.js";
import type { Joined, UserProgram } from "./join.js";
import { type HostImage, type HostName, inKilobytes, SAVES_AT } from "./kit.js";
import { leastMemory } from "./memory.js";
import type { XsCompiler } from "./wasm-tools.js";

const KINDS: Readonly<Record<HostName, ProgramKind>> = { exercise: EXERCISE, game: OWN_GAME };
/** More code than any flash has room for, and less than would fill the XS tools' own memory. */
const LONGEST_SOURCE = 2 * 2 ** 20;

function refuseFlash(size: string, limit: number): never {
  throw new UsageError(
    `the program takes ${size} of flash, and only ${inKilobytes(limit)} are free below the saved games: make it smaller`,
  );
}

export async function makeMod(
  { host: hostName, name, sources }: UserProgram,
  host: HostImage,
  xsCompiler: XsCompiler,
): Promise<{ bytes: Uint8Array; size: Joined["size"] }> {
  const compilation = compile(sources, KINDS[hostName]);
  const [fault] = compilation.faults;
  if (fault) throw new UsageError(`in ${name}, ${describeProblem(fault)}`);

  const flashLimit = SAVES_AT - host.modAt;
  const source = `export default { files: ${joinFiles(compilation)} };`;
  if (source.length > LONGEST_SOURCE)
    refuseFlash(`about ${inKilobytes(source.length)}`, flashLimit);
  const bytes = await xsCompiler(source);
  if (xsVersionOf(bytes) !== host.xsVersion)
    throw new UsageError(
      `the XS tools are of version ${xsVersionOf(bytes)}, and the kit's hosts of ${host.xsVersion}: use the Moddable SDK that the kit was made with, or get a kit that has its own tools`,
    );
  if (bytes.length > flashLimit) refuseFlash(inKilobytes(bytes.length), flashLimit);

  const need = leastMemory(compilation, mapArchive(bytes, host));
  for (const [part, what] of [
    ["chunkBytes", "memory for its arrays and buffers"],
    ["bytes", "memory"],
  ] as const) {
    if (need[part] > host.memory[part])
      throw new UsageError(
        `the program needs at least ${inKilobytes(need[part])} of ${what}, and the chip has ${inKilobytes(host.memory[part])}: make its tables smaller, or its functions fewer`,
      );
  }
  return {
    bytes,
    size: {
      flash: { bytes: bytes.length, limit: flashLimit },
      memory: { bytes: need.bytes, limit: host.memory.bytes },
    },
  };
}

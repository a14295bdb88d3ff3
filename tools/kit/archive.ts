/**
 * An XS archive, or mod: a tree of atoms, each a big-endian size, four letters and a body. Its code
 * calls properties by numbers, which have to become those of the host.
 */
import { shorten, UsageError } from "../errors.js";
import type { HostImage } from "./kit.js";

const HEADER_BYTES = 8;
const ID_BYTES = 2;
/** The host erases a mod that has a longer one. */
const LONGEST_NAME_BYTES = 1023;

/** The bodies are views, so a change to one is a change to the archive. */
function* readAtoms(bytes: Uint8Array): Generator<[string, Uint8Array]> {
  for (let at = 0; at < bytes.length; ) {
    const size = viewOf(bytes).getUint32(at);
    if (size < HEADER_BYTES) throw new RangeError("the XS archive is damaged");
    yield [
      asKey(bytes.subarray(at + 4, at + HEADER_BYTES)),
      bytes.subarray(at + HEADER_BYTES, at + size),
    ];
    at += size;
  }
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** XS compares names byte by byte, so they are never decoded. */
export function asKey(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function partsOf(archive: Uint8Array): Record<string, Uint8Array> {
  return Object.fromEntries(readAtoms(archive.subarray(HEADER_BYTES)));
}

export function xsVersionOf(archive: Uint8Array): string {
  return partsOf(archive).VERS.subarray(0, 2).join(".");
}

/**
 * Where each instruction that names a property has its number. A size above 0 is the whole
 * instruction's, 0 means such a number, and one below 0 is that of a length which follows.
 */
function* findIds(code: Uint8Array, codeSizes: readonly number[]): Generator<number> {
  for (let at = 0; at < code.length; ) {
    const size = codeSizes[code[at++]];
    if (size === 0) yield at;
    if (size >= 0) {
      at += size === 0 ? ID_BYTES : size - 1;
    } else {
      const length = code.subarray(at, at - size).reduceRight((sum, byte) => 256 * sum + byte, 0);
      at += length - size;
    }
  }
}

/**
 * Does what the host would otherwise do at its first start, by rewriting the mod in flash, where a
 * power cut would break it for good. Gives the names that the host lacks, and will keep in RAM.
 */
export function mapArchive(archive: Uint8Array, { keys, codeSizes }: HostImage): string[] {
  const { SYMB, IDEN, MAPS, MODS } = partsOf(archive);
  // A count comes first, and then the names, each with a zero behind it. Number 0 is no name.
  const names = asKey(SYMB.subarray(ID_BYTES)).split("\0").slice(1, -1);
  const known = new Map(keys.map((key, id) => [key, id]));
  const added = names.filter((name) => !known.has(name));
  const tooLong = added.find((name) => name.length > LONGEST_NAME_BYTES);
  if (tooLong) throw new UsageError(`the name ${shorten(tooLong)} is too long for XS: shorten it`);
  added.forEach((name, at) => {
    known.set(name, keys.length + at);
  });
  const ids = [0, ...names.map((name) => known.get(name) as number)];

  // The host writes nothing if it finds its own numbers here.
  ids.forEach((id, at) => {
    viewOf(IDEN).setUint16(ID_BYTES * at, id, true);
  });
  // MAPS says, for one such instruction after another, which of the names it means.
  let mapAt = 0;
  for (const [type, code] of readAtoms(MODS)) {
    if (type !== "CODE") continue;
    for (const at of findIds(code, codeSizes)) {
      viewOf(code).setUint16(at, ids[viewOf(MAPS).getUint16(mapAt, true)], true);
      mapAt += ID_BYTES;
    }
  }
  return added;
}

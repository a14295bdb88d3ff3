/** Lists a zip. It is read in memory: no name in it ever becomes a path on a disk. */
import { BlobReader, type FileEntry, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";
import { UsageError } from "../../errors.js";
import { type Item, isClutter, MOST_ITEMS } from "./item.js";

const MEGABYTE: number = 2 ** 20;

async function unpack(entry: FileEntry, path: string, limitBytes: number): Promise<Uint8Array> {
  // The library stops at a file that turns out larger than it says.
  if (entry.uncompressedSize > limitBytes)
    throw new UsageError(`${path} is too large: the limit is ${limitBytes / MEGABYTE} MB`);
  return entry.getData(new Uint8ArrayWriter()).catch((error: Error) => {
    throw new UsageError(`cannot unpack ${path}: ${error.message}`);
  });
}

/** `name` is what an error calls it. */
export async function listZip(zip: Blob, name: string = "the zip"): Promise<Item[]> {
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // Many programs write zips that are slightly off, and the checksum tells a damaged file.
    strictness: "tolerant",
  });
  const items: Item[] = [];
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (++count > MOST_ITEMS) throw new Error(`it holds more than ${MOST_ITEMS} files`);
      // Windows PowerShell writes backslashes, and macOS keeps an accent apart from its letter.
      const parts = entry.filename.normalize().split(/[\\/]/);
      if (parts.some(isClutter)) continue;
      const path = parts.filter((part) => !/^\.{0,2}$/.test(part)).join("/");
      if (path === "") continue;
      if (entry.directory || parts.at(-1) === "") items.push({ path: `${path}/` });
      else if (entry.symlink) items.push({ path, linksTo: "" });
      else items.push({ path, read: (limitBytes) => unpack(entry, path, limitBytes) });
    }
  } catch (error) {
    throw new UsageError(`cannot unpack ${name}: ${(error as Error).message}`);
  }
  return items;
}

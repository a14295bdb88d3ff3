import { closeSync, openSync, readSync } from "node:fs";
import { describeFileError, UsageError } from "./errors.js";
import { decodeText } from "./text.js";

export const MEGABYTE: number = 2 ** 20;

/** It counts what it reads, because a pipe or a device has no size to ask for, and may not end. */
function readStart(path: string, byteCount: number): Buffer {
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(byteCount);
    let length = 0;
    let got: number;
    do {
      got = readSync(file, bytes, length, byteCount - length, null);
      length += got;
    } while (got > 0 && length < byteCount);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

/** Reads a file that a user chose. `name` is what an error calls it. */
export function readLimitedFile(path: string, name: string, limitBytes: number): Buffer {
  let bytes: Buffer;
  try {
    bytes = readStart(path, limitBytes + 1);
  } catch (error) {
    throw new UsageError(`cannot read ${name}: ${describeFileError(error)}`);
  }
  if (bytes.length <= limitBytes) return bytes;
  throw new UsageError(`${name} is too large: the limit is ${limitBytes / MEGABYTE} MB`);
}

export function readTextFile(path: string, name: string, limitBytes: number): string {
  return decodeText(readLimitedFile(path, name, limitBytes));
}

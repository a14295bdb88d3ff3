/**
 * The large parts of the studio travel as parcels: gzipped, and cut into pieces that are scripts.
 * A page that was opened from a disk may load scripts and nothing else, a server need not compress
 * them, and counting them gives the page its progress. page/parcels.ts unpacks them.
 */
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";

export const PARCEL_FOLDER = "parcels";
const PIECE_BYTES: number = 128 * 1024;

/** The pieces by their paths. A path changes with what it holds, so no cache can mix two versions. */
export function pack(content: Uint8Array | string): Map<string, string> {
  const bytes = gzipSync(content);
  const pieces = new Map<string, string>();
  const name = createHash("sha256").update(bytes).digest("hex").slice(0, 12);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const piece = bytes.subarray(at, at + PIECE_BYTES).toString("base64");
    pieces.set(
      `${PARCEL_FOLDER}/${name}-${pieces.size}.js`,
      `document.currentScript.dataset.piece = "${piece}";\n`,
    );
  }
  return pieces;
}

/** Bytes become text here: as UTF-8, unless a byte order mark says UTF-16. It needs nothing of Node. */
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const UTF16_MARK_BYTES = 2;

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The same, piece by piece, for input that may never end. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = new Uint8Array();
  for await (let bytes of chunks) {
    if (!decoder) {
      bytes = start = Uint8Array.from([...start, ...bytes]);
      if (start.length < UTF16_MARK_BYTES) continue;
      decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8");
    }
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : decodeText(start);
}

/** What to add to an error about `text`, when the cause is that it was saved in another encoding. */
export function encodingAdvice(text: string): string {
  return /[\0\ufffd]/.test(text) ? "; this is not UTF-8 text, so save it as UTF-8" : "";
}

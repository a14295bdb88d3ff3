import assert from "node:assert/strict";
import { decodeStream, decodeText } from "../../tools/text.js";

const TEXT = "Ťah 1 \ufffd 🎲\r\n";
const wide = Buffer.from(`\ufeff${TEXT}`, "utf16le");
const SAVED_AS = {
  "UTF-8": Buffer.from(TEXT),
  "UTF-8 with a mark": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16, little end first": wide,
  "UTF-16, big end first": Buffer.from(wide).swap16(),
};

async function decodeByteByByte(bytes) {
  let text = "";
  for await (const piece of decodeStream([...bytes].map((byte) => Uint8Array.of(byte))))
    text += piece;
  return text;
}

describe("bytes become text", () => {
  for (const [encoding, bytes] of Object.entries(SAVED_AS))
    it(`from ${encoding}, whole or a byte at a time`, async () => {
      assert.equal(decodeText(bytes), TEXT);
      assert.equal(await decodeByteByByte(bytes), TEXT);
    });

  it("with one bad byte spoiling nothing else", () => {
    assert.equal(decodeText(Buffer.from([...Buffer.from("Ťah"), 0xe9])), "Ťah\ufffd");
  });

  it("when a stream is shorter than a mark", async () => {
    assert.equal(await decodeByteByByte(Buffer.from("e")), "e");
    assert.equal(await decodeByteByByte([]), "");
  });
});
